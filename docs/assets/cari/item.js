// One hit, as an item of the list.

/**
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/**
 * Pagefind's excerpts are HTML; only their text and their marks are kept.
 * @param {string} html
 */
function marked(html) {
  const { childNodes } = new DOMParser().parseFromString(html, "text/html").body;
  return [...childNodes].map(({ nodeName, textContent }) =>
    nodeName === "MARK" ? element("mark", { textContent }) : (textContent ?? ""),
  );
}

/**
 * @param {import("./finder.js").Hit} hit
 * @param {URL} root
 */
export function itemFor({ url, title, place, meaning, entry, excerpt }, root) {
  const link = element("a", { href: new URL(url, root) }, element("b", {}, title));
  if (place !== title) link.append(element("small", {}, place));
  if (meaning) link.append(element("p", {}, meaning));
  if (excerpt) link.append(element("p", {}, ...marked(excerpt)));
  const item = element("li", {}, link);
  if (entry) {
    const properties = { href: new URL(entry, root), ariaLabel: `Glosarium: ${title}` };
    item.append(element("a", { ...properties, className: "cari-entri" }, "Glosarium"));
  }
  return item;
}
