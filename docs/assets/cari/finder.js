// Puts the hits in order: the glossary's lesson, headings, the lessons' text, and then the rest.

/**
 * @typedef {object} Hit
 * @property {string} url relative to the site's root
 * @property {string} title
 * @property {string} place the page that it is on
 * @property {string} [meaning] of a glossary term
 * @property {string} [entry] that term's address in the glossary
 * @property {string} [excerpt] HTML from Pagefind
 */

const root = new URL("../../", import.meta.url);
// Fetched side by side, and each under this module's query, which tells one try from the next.
const load = (/** @type {string} */ path) => import(path + new URL(import.meta.url).search);

/**
 * @type {[typeof import("./spelling.js"), typeof import("./guide.js"), typeof import("./text.js"),
 *   typeof import("./item.js"), {default: import("./guide.js").Library}, import("./guide.js").Data]}
 */
const [{ Spelling, wordsOf }, { Guide }, { Text }, item, { default: MiniSearch }, data] =
  await Promise.all([
    load("./spelling.js"),
    load("./guide.js"),
    load("./text.js"),
    load("./item.js"),
    load("./vendor/minisearch.js"),
    fetch(new URL("pagefind/guide.json", root)).then((response) => response.json()),
  ]);

const guide = new Guide(MiniSearch, data, wordsOf);
const vocabulary = new Set(data.words.split(" "));
const spelling = new Spelling(MiniSearch, vocabulary, guide.words);
const text = new Text(root, () => load(`${root}pagefind/pagefind.js`), vocabulary);

export const itemFor = (/** @type {Hit} */ hit) => item.itemFor(hit, root);

/**
 * @param {string} query
 * @returns {{ hits: AsyncGenerator<Hit, void>, note: string }} `note` tells what was changed in it
 */
export function find(query) {
  const { words, missing, isCorrected } = spelling.read(query);
  const typed = [query, spelling.topicOf(query).join(" ")];
  const exact = typed.map((name) => guide.named(name)).find((terms) => terms.length);
  const isMisspelt = isCorrected || missing.length > 0;
  const near = typed.flatMap((name) => guide.nearlyNamed(name, isMisspelt));
  const named = exact ?? (near.length ? near : guide.named(words.join(" ")));

  const isTerm = exact || (isMisspelt && near.length > 0);
  const sought = isTerm ? spelling.topicOf(named[0].matched) : words;
  const notes = [
    !isTerm && missing.length && `Kata “${missing.join(" ")}” tidak ada di buku ini.`,
    !exact && isMisspelt && `Hasil untuk “${isTerm ? named[0].matched : words.join(" ")}”.`,
  ];
  const hits = distinct(named.map((term) => term.hit), sought);
  return { hits, note: notes.filter(Boolean).join(" ") };
}

/**
 * @param {Hit[]} first
 * @param {string[]} words
 */
async function* distinct(first, words) {
  const seen = new Set();
  for await (const hit of ranked(first, words)) {
    const url = guide.canonical(hit.url);
    if (!seen.has(url)) yield hit;
    seen.add(url);
  }
}

/**
 * Lazy, so that the text is fetched only as far as the reader looks.
 * @param {Hit[]} first
 * @param {string[]} words
 */
async function* ranked(first, words) {
  yield* first;
  if (!words.length) return;
  // The text has the book's own name for a term, whichever name was typed.
  const phrases = guide.phrases(words);
  const inBook = phrases.flatMap(({ words, term }) => (term ? spelling.topicOf(term.name) : words));
  const terms = phrases.flatMap(({ term }) => term?.hit ?? []);
  yield* guide.titled(words);
  yield* guide.titled(inBook);
  if (2 * terms.length >= phrases.length) yield* terms;
  const exercises = [];
  for await (const hit of text.sections(inBook, "lesson")) {
    if (guide.teaches(hit.url)) yield hit;
    else exercises.push(hit);
  }
  yield* terms;
  yield* guide.definedWith(inBook);
  yield* text.sections(inBook, "lab");
  yield* exercises;
  yield* text.sections(words, "manual");
}
