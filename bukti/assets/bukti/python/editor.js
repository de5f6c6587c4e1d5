// A plain text area, which phones type in best, with Python's indentation and awkward signs.
import { element } from "./page.js";
import { say } from "./words.js";

const INDENT = "    ";
const SIGNS = ["(", ")", "[", "]", ":", "=", "_", '"', "*", "/", "<", ">"];

export class Editor {
  /**
   * @param {string} code
   * @param {{change: (code: string) => void, run: () => void}} on
   */
  constructor(code, on) {
    this.area = Object.assign(document.createElement("textarea"), {
      value: code,
      spellcheck: false,
      autocapitalize: "off",
      autocomplete: "off",
      ariaLabel: say("editor"),
    });
    this.area.setAttribute("autocorrect", "off");
    // Lies under the text area with the same wrapping, giving it its height and its line numbers.
    this.gutter = element("div", { className: "bukti-gutter", ariaHidden: "true" });
    const keys = element(
      "div",
      { className: "bukti-keys" },
      this.#key("⇥", () => this.#shift(1), say("indent")),
      this.#key("⇤", () => this.#shift(-1), say("dedent")),
      ...SIGNS.map((sign) => this.#key(sign, () => this.#type(sign), sign)),
    );
    this.box = element("div", { className: "bukti-editor" }, this.gutter, this.area, keys);
    this.#number();

    let holdsTab = true;
    this.area.addEventListener("input", () => {
      this.#number();
      on.change(this.area.value);
    });
    // Not keydown, which a phone's keyboard does not send.
    this.area.addEventListener("beforeinput", (event) => {
      const straight = event.data?.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
      const text = event.inputType === "insertLineBreak" ? this.#newLine() : straight;
      if (event.cancelable && text && text !== event.data && text !== "\n") {
        event.preventDefault();
        this.#type(text);
      }
    });
    this.area.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) on.run();
      else if (event.key === "Tab" && holdsTab) this.#shift(event.shiftKey ? -1 : 1);
      else {
        holdsTab = event.key !== "Escape" && (holdsTab || event.key !== "Shift");
        return;
      }
      event.preventDefault();
    });
  }

  /** @param {number} line Counted from 1; 0 marks none. */
  mark(line) {
    [...this.gutter.children].forEach((row, n) => row.classList.toggle("bukti-fault", n + 1 === line));
  }

  #number() {
    const lines = this.area.value.split("\n");
    this.gutter.replaceChildren(...lines.map((line) => element("div", {}, line || " ")));
  }

  /**
   * @param {string} label
   * @param {() => void} onclick
   * @param {string} ariaLabel
   */
  #key(label, onclick, ariaLabel) {
    // The text area keeps the focus, or the phone's keyboard would close.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    return element("button", { type: "button", tabIndex: -1, ariaLabel, onclick, onmousedown }, label);
  }

  #lineStart() {
    const { value, selectionStart } = this.area;
    return value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  }

  #newLine() {
    const line = this.area.value.slice(this.#lineStart(), this.area.selectionStart);
    return `\n${line.match(/^ */)}${/:\s*$/.test(line) ? INDENT : ""}`;
  }

  /** @param {1 | -1} direction */
  #shift(direction) {
    const { value, selectionStart, selectionEnd } = this.area;
    const start = this.#lineStart();
    const end = start + Math.max(selectionEnd - start, value.slice(start).search(/[^ ]|$/));
    const before = value.slice(start, end);
    const after = direction > 0 ? before.replace(/^/gm, INDENT) : before.replace(/^ {1,4}/gm, "");
    if (after === before) return;
    this.area.setSelectionRange(start, end);
    this.#type(after);
    const caret = Math.max(start, selectionEnd + after.length - before.length);
    this.area.setSelectionRange(selectionStart === selectionEnd ? caret : start, caret);
  }

  /** @param {string} text */
  #type(text) {
    this.area.focus();
    // Deprecated, and still the only way to change the text that Ctrl+Z can undo.
    document.execCommand(text ? "insertText" : "delete", false, text);
  }
}
