// What the page says of its blocks, and what the reader's browser remembers of them.
import { say } from "./words.js";

export const marker = document.getElementById("bukti-python");

/** @type {{digest: string, blocks: Record<string, {key: string, exercise: string}>}} */
export const about = JSON.parse(marker?.dataset.about ?? '{"blocks": {}}');

const prefix = `bukti:${location.pathname.replace(/index\.html$/, "")}:`;
/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value); // storage is full or forbidden, so it lasts for this visit
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/**
 * @param {import("./words.js").Word} word
 * @param {() => void} onclick
 */
export const button = (word, onclick) =>
  element("button", { type: "button", name: word, onclick }, say(word));
