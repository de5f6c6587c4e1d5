// Turns what was typed into words that the book has.

// They frame a question and say nothing of its topic.
const FILLER = new Set(
  `ada adalah antara apa apakah arti atau bagaimana beda bedanya cara contoh dalam dan dari definisi
  dengan di gimana hitung itu jelaskan kapan ke kenapa maksud mengapa menghitung pada pengertian
  perbedaan rumus saya tentang untuk yang an and how in is of the to vs what why`.split(/\s+/),
);
const PREFIX = /^(?:di|ke|se|ter|ber|[mp]e(?:ng?|m|r)?)/;
const SUFFIX = /(?:kan|an|nya|i|s)$/;

/**
 * As Pagefind reads them: without case, accents or punctuation, so that "k-NN" is "knn".
 * @param {string} text
 */
export function wordsOf(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}_\s]/gu, "");
  return bare.split(/\s+/).filter(Boolean);
}

export class Spelling {
  /**
   * @param {import("./guide.js").Library} MiniSearch
   * @param {Set<string>} words every word of the book
   * @param {Set<string>} topics those in its glossary and its headings
   */
  constructor(MiniSearch, words, topics) {
    this.known = new Set([...words, ...topics]);
    this.words = [...this.known];
    this.topics = topics;
    this.index = new MiniSearch({ fields: ["words"], tokenize: (text) => text.split(" ") });
    this.index.add({ id: 0, words: this.words.join(" ") });
  }

  /** @param {string} query */
  topicOf(query) {
    // "k-NN" is one word of the book, and "bagging/boosting" is two.
    const isWord = (/** @type {string} */ token) => this.known.has(wordsOf(token).join(""));
    const tokens = query.split(/\s+/).map((x) => (isWord(x) ? x : x.replace(/[-/.,(]/g, " ")));
    const words = wordsOf(tokens.join(" ")).filter((word) => /\p{L}/u.test(word));
    const topic = words.filter((word) => !FILLER.has(word));
    return topic.length ? topic : words;
  }

  /** @param {string} query */
  read(query) {
    const typed = this.topicOf(query);
    const meant = typed.map((word, at) => this.#meant(word, at === typed.length - 1));
    return {
      words: meant.flatMap((word) => word ?? []),
      missing: typed.filter((_, at) => !meant[at]),
      isCorrected: meant.some((word, at) => word && word !== typed[at]),
    };
  }

  /**
   * @param {string} word
   * @param {boolean} isLast and so perhaps unfinished
   */
  #meant(word, isLast) {
    if (this.known.has(word)) return word;
    if (isLast && this.words.some((other) => other.startsWith(word))) return word;
    const bases = [word.replace(SUFFIX, ""), word.replace(PREFIX, "")];
    bases.push(bases[0].replace(PREFIX, ""));
    const base = bases.find((other) => other.length > 4 && this.known.has(other));
    return this.#similar(word, 1) ?? base ?? (word.length > 8 ? this.#similar(word, 2) : undefined);
  }

  /**
   * A short word is one letter from many others: "kucing" is no slip for "kuning". So it is only
   * taken for a word of the subject.
   * @param {string} word
   * @param {number} edits
   */
  #similar(word, edits) {
    if (word.length < 4) return undefined;
    const swaps = [...word.slice(1)].map(
      (letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2),
    );
    const similar = [
      ...swaps.filter((other) => this.known.has(other)),
      ...(word.length > 4 ? (this.index.search(word, { fuzzy: edits })[0]?.terms ?? []) : []),
    ].filter((other) => other[0] === word[0] || (word.length > 6 && edits === 1));
    const topic = similar.find((other) => this.topics.has(other));
    return topic ?? (word.length > 6 && edits === 1 ? similar[0] : undefined);
  }
}
