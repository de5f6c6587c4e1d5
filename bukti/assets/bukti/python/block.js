// One listing: its buttons, its editor, and what its last run gave.
import { Editor } from "./editor.js";
import { about, button, element, recall, remember } from "./page.js";
import { run } from "./python.js";
import { nodesOf } from "./results.js";
import { Failure } from "./store.js";
import { verdictOf } from "./verdicts.js";
import { isWord, say } from "./words.js";

/** @type {WeakMap<HTMLElement, Block>} */
const blocks = new WeakMap();
/** @type {{control: AbortController, ended: Promise<void>} | undefined} */
let current;
let hasConsented = false;

/** @param {HTMLElement} tools */
export function blockOf(tools) {
  const block = blocks.get(tools) ?? new Block(tools);
  blocks.set(tools, block);
  return block;
}

/** @param {number} bytes */
const megabytes = (bytes) => Math.ceil(bytes / 1e6);

function edits() {
  const saved = Object.entries(about.blocks).map(([index, { key }]) => [index, recall(`edit:${key}`)]);
  return Object.fromEntries(saved.filter(([, code]) => code !== null));
}

class Block {
  /** @type {Editor | undefined} */
  #editor;
  #editedFrame = 0;
  #results = element("div", { className: "bukti-live" });
  #tools;
  #status;
  #root;
  #index;
  #about;

  /** @param {HTMLElement} tools */
  constructor(tools) {
    this.#tools = tools;
    this.#status = /** @type {HTMLElement} */ (tools.nextElementSibling);
    this.#root = /** @type {HTMLElement} */ (tools.closest(".bukti-block"));
    this.#index = Number(this.#root.dataset.block);
    this.#about = about.blocks[this.#index];
    this.#status.after(this.#results);
  }

  run = () => this.#start(false);
  check = () => this.#start(true);
  stop = () => current?.control.abort();

  edit() {
    this.resume();
    this.#editor?.area.focus();
  }

  /** Opens the editor on what the reader last typed. */
  resume() {
    if (this.#editor) return;
    const key = `edit:${this.#about.key}`;
    const original = this.#listing().querySelector("code")?.textContent?.trimEnd() ?? "";
    this.#editor = new Editor(recall(key) ?? original, {
      change: (code) => remember(key, code === original ? null : code),
      run: this.#root.dataset.role === "exercise" ? this.check : this.run,
    });
    this.#editedFrame = this.#frame();
    this.#tools.before(this.#editor.box);
    this.#root.classList.add("bukti-editing");
    this.#swap("edit", "restore");
  }

  restore() {
    if (this.#root.ariaBusy) this.stop();
    remember(`edit:${this.#about.key}`, null);
    this.#editor?.box.remove();
    this.#editor = undefined;
    this.#root.classList.remove("bukti-editing", "bukti-replaced");
    this.#results.replaceChildren();
    this.#tell("");
    this.#swap("restore", "edit");
  }

  #listing() {
    return /** @type {HTMLElement} */ (this.#root.querySelector(".highlight:not(.bukti-output)"));
  }

  /**
   * Shows one button in place of another, handing it the focus.
   * @param {string} from
   * @param {string} to
   */
  #swap(from, to) {
    const [old, next] = [from, to].map(
      (name) => /** @type {HTMLElement} */ (this.#tools.querySelector(`[name=${name}]`)),
    );
    const hadFocus = document.activeElement === old;
    [old.hidden, next.hidden] = [true, false];
    if (hadFocus) next.focus();
  }

  /**
   * @param {import("./verdicts.js").Tone} tone
   * @param {...(Node | string)} parts
   */
  #tell(tone, ...parts) {
    this.#status.dataset.tone = tone;
    this.#status.replaceChildren(...parts);
  }

  /** @param {boolean} checks */
  #start(checks) {
    if (this.#root.ariaBusy) return;
    this.#root.ariaBusy = "true";
    // There is one Python, so this run takes over from any other.
    const previous = current;
    previous?.control.abort();
    const control = new AbortController();
    const ended = Promise.resolve(previous?.ended).then(() => this.#run(checks, control));
    current = { control, ended };
  }

  /**
   * @param {boolean} checks
   * @param {AbortController} control
   */
  async #run(checks, control) {
    const { signal } = control;
    // Late, so that the second tap of a double tap does not land on "stop".
    const offer = setTimeout(() => this.#swap("run", "stop"), 500);
    this.#tell("", say("running"));
    try {
      const frame = this.#editor ? this.#editedFrame : this.#frame();
      const request = { index: this.#index, frame, checks, edits: edits() };
      const progress = element("progress", {});
      const result = await run(request, {
        signal,
        consent: (bytes, isFirst) => this.#consent(bytes, isFirst, control),
        status: (word) => signal.aborted || this.#tell("", say(word)),
        progress: (value, max) => {
          const text = say("fetching", Math.floor(value / 1e6), megabytes(max));
          Object.assign(progress, { value, max, ariaLabel: text });
          if (!signal.aborted && this.#status.textContent !== text) this.#tell("", text, progress);
        },
      });
      this.#show(result, this.#index in request.edits);
    } catch (error) {
      const word = error instanceof Failure && isWord(error.message) ? error.message : "crashed";
      if (signal.aborted) this.#tell("", signal.reason === "declined" ? "" : say("stopped"));
      else {
        const retry = () => {
          hasConsented = word === "offline" || word === "tampered";
          this.#start(checks);
        };
        this.#tell("bad", `${say(word)} `, button("retry", retry));
        if (word === "crashed") console.warn(error, /** @type {Error} */ (error).cause);
      }
    } finally {
      control.abort(); // ends any download that is still going
      clearTimeout(offer);
      this.#swap("stop", "run");
      this.#root.ariaBusy = null;
      hasConsented = false;
    }
  }

  #frame() {
    const slider = this.#root.querySelector("input[type=range]");
    return slider instanceof HTMLInputElement ? slider.valueAsNumber : 0;
  }

  /**
   * @param {number} bytes
   * @param {boolean} isFirst
   * @param {AbortController} control
   * @returns {Promise<void>}
   */
  #consent(bytes, isFirst, control) {
    return new Promise((resolve, reject) => {
      control.signal.throwIfAborted();
      if (hasConsented) return resolve();
      control.signal.addEventListener("abort", () => reject(control.signal.reason));
      const agree = button(isFirst ? "getPython" : "getMore", () => {
        this.#tell("", say("fetching", 0, megabytes(bytes)));
        resolve();
      });
      const question = element("p", {}, say(isFirst ? "askPython" : "askMore", megabytes(bytes)));
      this.#tell("", question, agree, button("cancel", () => control.abort("declined")));
      agree.focus();
    });
  }

  /**
   * @param {import("./verdicts.js").Outcome} outcome
   * @param {boolean} isEdited
   */
  #show(outcome, isEdited) {
    const { error, verdict, comparison } = outcome;
    this.#results.replaceChildren(...nodesOf(outcome));
    // Where the two differ for no fault of the reader's, both stay in view.
    this.#root.classList.toggle("bukti-replaced", isEdited || comparison === "same");
    this.#editor?.mark(error?.block === this.#index ? error.line : 0);
    this.#tell(...verdictOf(outcome, this.#index));
    if (verdict === true) {
      remember(`solved:${this.#about.exercise}`, "1");
      this.#tools.querySelector(".bukti-solved")?.removeAttribute("hidden");
    }
  }
}
