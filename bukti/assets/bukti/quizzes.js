// Drives mkdocs-quiz's markup. A verdict is shown only beside the answer that it was given for.
import { all } from "./dom.js";
import { words } from "./words.js";

/** @param {HTMLInputElement} input */
const isBlank = (input) => input.type === "text";

/** @param {HTMLInputElement} input */
const answerOf = (input) => (isBlank(input) ? input.value.trim() : input.checked);

/** @param {HTMLInputElement} input */
const isRight = (input) =>
  isBlank(input)
    ? input.value.trim().toLowerCase() === input.dataset.answer?.toLowerCase()
    : input.checked === "correct" in input.dataset;

class Quiz {
  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    /** @type {HTMLInputElement[]} */
    this.inputs = all("input[name=answer], .quiz-blank-input", box);
    // A key for each quiz, so that two tabs never overwrite each other's answers.
    this.key = `bukti:${location.pathname}:quiz:${box.id}`;
    // An id is only a position, which a later edition may give to another question.
    this.wording = all(".quiz-question, label", box)
      .map((part) => part.textContent?.trim())
      .join("\n");
  }

  /** @param {"" | "choose" | "fill" | "right" | "wrong" | "partial"} verdict */
  show(verdict) {
    const isJudged = ["right", "wrong", "partial"].includes(verdict);
    this.box.dataset.verdict = verdict;
    this.box.classList.toggle("bukti-judged", isJudged);
    all(".quiz-feedback", this.box)[0].textContent = verdict && words[verdict];
    for (const input of this.inputs) {
      const isMistaken = isJudged && answerOf(input) && !isRight(input);
      input.setAttribute("aria-invalid", String(Boolean(isMistaken)));
    }
  }

  verdict() {
    if (this.inputs.some((input) => answerOf(input) === "")) return "fill";
    const given = this.inputs.filter(answerOf);
    if (!given.length) return "choose";
    if (this.inputs.every(isRight)) return "right";
    return given.every(isRight) ? "partial" : "wrong";
  }

  submit() {
    const verdict = this.verdict();
    this.show(verdict);
    if (verdict === "fill" || verdict === "choose") return;
    const answers = this.inputs.map(answerOf);
    const state = { right: verdict === "right", answers, wording: this.wording };
    try {
      localStorage.setItem(this.key, JSON.stringify(state));
    } catch {
      // Storage is full or forbidden: the quiz still works, and is only forgotten.
    }
  }

  restore() {
    try {
      const state = JSON.parse(localStorage.getItem(this.key) ?? "null");
      if (state?.wording !== this.wording) return localStorage.removeItem(this.key);
      this.inputs.forEach((input, index) => {
        if (isBlank(input)) input.value = state.answers[index];
        else input.checked = state.answers[index];
      });
      this.submit(); // judged anew, since the right answer may have been corrected
    } catch {
      // What cannot be read counts as not answered.
    }
  }
}

for (const box of all(".quiz")) {
  const quiz = new Quiz(box);
  box.addEventListener("input", () => quiz.show(""));
  box.addEventListener("submit", (event) => {
    event.preventDefault();
    quiz.submit();
  });
  // A choice that was made before this script arrived is newer than the stored one.
  if (!quiz.inputs.some(answerOf)) quiz.restore();
}
