// Shows what a run gave. Nothing that the code produced is ever read as HTML by the page.
import { element } from "./page.js";
import { say } from "./words.js";

/**
 * @typedef {object} Result
 * @property {{text: string, mime: string, data: string}[]} outputs
 * @property {{svg: string, width: number, height: number}[]} figures
 * @property {{name: string, text: string, block: number, line: number}} [error]
 * @property {true | string} [verdict] The check's message, empty if it could not finish.
 * @property {"same" | "text" | "figures" | "edited"} [comparison]
 * @property {string[]} [missing] Modules to fetch before trying again.
 */

const TABLE_PARTS = new Set(["table", "caption", "thead", "tbody", "tr", "th", "td"]);

/**
 * @param {Node} node
 * @returns {(Node | string)[]}
 */
function tableParts(node) {
  if (!(node instanceof Element)) return node instanceof Text ? [node.data] : [];
  const children = [...node.childNodes].flatMap(tableParts);
  if (!TABLE_PARTS.has(node.localName)) return children;
  const copy = document.createElement(node.localName);
  if (node instanceof HTMLTableCellElement) {
    Object.assign(copy, { colSpan: node.colSpan, rowSpan: node.rowSpan });
  }
  copy.className = node.localName === "table" ? "dataframe" : "";
  copy.append(...children);
  return [copy];
}

/**
 * @param {string} text
 * @param {string} className
 */
function textBox(text, className = "") {
  const samp = element("samp", { textContent: text });
  const box = element("div", { className: `bukti-output bukti-fitted ${className}` }, element("pre", { tabIndex: 0 }, samp));
  box.dataset.label = say(className ? "error" : "output");
  // Text in columns must not wrap.
  const widths = className ? [] : (text.match(/^.* {2}.*/gm) ?? []).map((line) => line.length);
  box.style.setProperty("--columns", `${Math.max(0, ...widths)}`);
  return box;
}

/** @param {Result} result */
export function nodesOf({ outputs, figures, error }) {
  const shown = outputs.map(({ text, data }) => {
    const table = new DOMParser().parseFromString(data, "text/html").querySelector("table");
    if (!table) return textBox(text);
    return element("div", { className: "bukti-rich", tabIndex: 0 }, ...tableParts(table));
  });
  const images = figures.map(({ svg, width, height }) => {
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    return element("img", { className: "bukti-figure", src, width, height, alt: say("figure") });
  });
  const fault = error && error.name !== "Flood" ? [textBox(error.text, "bukti-error")] : [];
  return [...shown, ...images, ...fault];
}
