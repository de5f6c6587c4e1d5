// Finds glossary terms and headings, in the guide that the build writes.

/**
 * @typedef {import("./finder.js").Hit} Hit
 * @typedef {{ title: string, variants: string[], meaning: string, entry: string, lesson: string }} Term
 * @typedef {{ url: string, kind: string, headings: [string, string, string][] }} Page
 * @typedef {{ pages: Page[], terms: Term[], words: string }} Data
 * @typedef {{ id: number, terms: string[], match: Record<string, string[]> }} Match
 * @typedef {{ add(item: object): void, search(query: string, options: object): Match[] }} Index
 * @typedef {new (options: { fields: string[], tokenize(text: string): string[] }) => Index} Library
 */

const AFTER_THE_LESSON = /^(Ringkasan|Kuis|Latihan|Uji Bekal Anda|Referensi Resmi)$/;
const MOST_TITLES = 4;

export class Guide {
  /** @type {{ hit: Hit, name: string, matched: string, key: string }[]} every name of every term */
  #names = [];
  /** @type {Hit[]} by their ids in the index of titles */
  #hits = [];
  /** @type {Map<string, string>} the address of a page's title -> that of the page */
  #tops = new Map();
  /** @type {Set<string>} */
  #exercises = new Set();
  /** @type {Set<string>} those of the terms and the headings */
  words = new Set();

  /**
   * @param {Library} MiniSearch
   * @param {Data} data
   * @param {(text: string) => string[]} wordsOf
   */
  constructor(MiniSearch, { pages, terms }, wordsOf) {
    /** One name however it is spaced: "K Means", "k-means" and "KMeans", but not "k-means++". */
    this.keyOf = (/** @type {string} */ name) => wordsOf(name.replace("++", "plusplus")).join("");
    this.tokenize = (/** @type {string} */ text) => [
      ...new Set([...wordsOf(text), ...wordsOf(text.replaceAll("-", " "))]),
    ];
    this.keys = new MiniSearch({ fields: ["key"], tokenize: (key) => [key] });
    this.titles = new MiniSearch({ fields: ["title", "place", "meaning"], tokenize: this.tokenize });
    const places = new Map(pages.map((page) => [page.url, page.headings[0]?.[2] ?? ""]));
    for (const term of terms) this.#addTerm(term, places.get(term.lesson.split("#")[0]) ?? "");
    for (const page of pages) this.#addPage(page, places.get(page.url) ?? "");
  }

  /**
   * @param {Term} term
   * @param {string} place
   */
  #addTerm({ title, variants, meaning, entry, lesson }, place) {
    const hit = { url: lesson, title, place, meaning, entry };
    const names = [...title.replace(/\)$/, "").split(" ("), ...variants];
    for (const matched of names) {
      const key = this.keyOf(matched);
      this.keys.add({ id: this.#names.push({ hit, name: names[0], matched, key }) - 1, key });
    }
    this.#add(hit, { title: names.join(" "), meaning });
  }

  /**
   * @param {Page} page
   * @param {string} place
   */
  #addPage({ url: page, kind, headings }, place) {
    let isLesson = true;
    for (const [tag, id, title] of headings) {
      const url = `${page}#${id}`;
      if (tag === "h1") this.#tops.set(url, page);
      if (tag === "h2") isLesson = !AFTER_THE_LESSON.test(title);
      if (!isLesson) this.#exercises.add(url);
      // "Ada Orang di Balik Data" has the anchor #privasi, which is what a reader would type.
      else if (kind === "lesson") this.#add({ url, title, place }, { title: `${title} ${id}`, place });
    }
  }

  /**
   * @param {Hit} hit
   * @param {{ title: string, place?: string, meaning?: string }} fields
   */
  #add(hit, fields) {
    this.titles.add({ id: this.#hits.push(hit) - 1, ...fields });
    for (const word of this.tokenize(fields.title)) this.words.add(word);
  }

  /** @param {string} url */
  teaches(url) {
    return !this.#exercises.has(url);
  }

  /** @param {string} url */
  canonical(url) {
    return this.#tops.get(url) ?? url;
  }

  /** @param {string} name */
  named(name) {
    const key = this.keyOf(name);
    return this.#names.filter((other) => other.key === key);
  }

  /**
   * @param {string} name
   * @param {boolean} isMisspelt if not, only a long name is taken for a slip, as in "data latin"
   */
  nearlyNamed(name, isMisspelt) {
    const key = this.keyOf(name);
    if (key.length < (isMisspelt ? 3 : 8)) return [];
    const letters = (/** @type {string} */ text) => [...text].sort().join("");
    const within = (/** @type {number} */ fuzzy) =>
      this.keys.search(key, { fuzzy }).map((match) => this.#names[match.id]);
    // Two letters that changed places count as two edits, and are one slip.
    const swapped = () => within(2).filter((other) => letters(other.key) === letters(key));
    const nearest = [...swapped(), ...(key.length > 3 ? within(1) : [])];
    return nearest.length || !isMisspelt || key.length < 10 ? nearest : within(2);
  }

  /**
   * Terms and headings that hold all the words.
   * @param {string[]} words
   */
  titled(words) {
    const last = words.length - 1;
    const matches = this.titles.search(words.join(" "), {
      fields: ["title", "place"],
      boost: { title: 3 },
      combineWith: "AND",
      prefix: (/** @type {string} */ word, /** @type {number} */ at) => at === last && word.length > 1,
      filter: (/** @type {Match} */ { match }) => Object.values(match).flat().includes("title"),
    });
    return matches.slice(0, MOST_TITLES).map((match) => this.#hits[match.id]);
  }

  /**
   * Glossary entries whose definitions hold all the words.
   * @param {string[]} words
   * @returns {Hit[]}
   */
  definedWith(words) {
    const matches = this.titles.search(words.join(" "), { fields: ["meaning"], combineWith: "AND" });
    return matches.slice(0, MOST_TITLES).map((match) => {
      const { entry = "", title, meaning } = this.#hits[match.id];
      return { url: entry, title, meaning, place: "Glosarium" };
    });
  }

  /**
   * The words in runs, each either the longest name of a term or a word that begins none.
   * @param {string[]} words
   */
  phrases(words) {
    const phrases = [];
    for (let start = 0, end; start < words.length; start = end) {
      const termTo = (/** @type {number} */ stop) => this.named(words.slice(start, stop).join(" ")).at(0);
      end = words.length;
      while (end > start + 1 && !termTo(end)) end--;
      phrases.push({ words: words.slice(start, end), term: termTo(end) });
    }
    return phrases;
  }
}
