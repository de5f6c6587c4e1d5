// Finds the sections whose text holds all the words, with Pagefind.

/**
 * @typedef {{ location: number, balanced_score: number }} Place
 * @typedef {{ url: string, title: string, excerpt: string, weighted_locations: Place[] }} Section
 * @typedef {{ meta: { title: string }, sub_results: Section[] }} Page
 * @typedef {{ id: string, words: number[], data(): Promise<Page> }} Result
 * @typedef {{ search(query: string, options?: object): Promise<{ results: Result[] }> }} Pagefind
 */

const PAGES_AT_A_TIME = 4;
const FIRST_FROM_A_PAGE = 2;

export class Text {
  /** @type {Promise<Pagefind> | undefined} */
  #pagefind;

  /**
   * @param {URL} root
   * @param {() => Promise<{ createInstance(options: object): Pagefind }>} load
   * @param {Set<string>} known the book's words
   */
  constructor(root, load, known) {
    this.known = known;
    const options = {
      basePath: `${root}pagefind/`,
      baseUrl: "/",
      excerptLength: 22,
      noWorker: true, // it is a second copy of the script, and gives up on a slow line
      ranking: { pageLength: 0.2 }, // or a part's short introduction beats its chapters
    };
    this.start = async () => (await load()).createInstance(options);
  }

  /**
   * @param {string[]} sought the last of which may be unfinished
   * @param {string} kind of page
   * @returns {AsyncGenerator<import("./finder.js").Hit>}
   */
  async *sections(sought, kind) {
    const words = sought.filter((word) => word.length > 1);
    const isInText = (/** @type {string} */ word) => [...this.known].some((x) => x.startsWith(word));
    if (!words.length || !words.every(isInText)) return;
    const pagefind = await (this.#pagefind ??= this.start());
    const search = async (/** @type {string} */ query, options = {}) =>
      (await pagefind.search(query, options)).results;
    const [together, byWord, byWholeWord] = await Promise.all([
      search(words.join(" "), { filters: { kind } }),
      Promise.all(words.map((word) => search(word))),
      Promise.all(words.map((word) => search(`"${word}"`))),
    ]);
    // Pagefind reports an index that it could not fetch as a search without results.
    if (byWord.some((found) => !found.length)) throw new Error("the index is incomplete");

    // Unquoted, a word matches whatever begins with its stem, so "cabai" would find "cabang".
    // Quoted, it is found only once on a page.
    const results = together.filter((page) =>
      byWholeWord.every((found) => !found.length || found.some(({ id }) => id === page.id)),
    );
    const placesOn = (/** @type {Result} */ page) =>
      byWord.map((found) => new Set(found.find(({ id }) => id === page.id)?.words));
    const later = [];
    for (let start = 0; start < results.length; start += PAGES_AT_A_TIME) {
      const pages = await Promise.all(
        results
          .slice(start, start + PAGES_AT_A_TIME)
          .map(async (page) => sectionsOf(await page.data(), placesOn(page))),
      );
      yield* pages.flatMap((page) => page.slice(0, FIRST_FROM_A_PAGE)).sort(bestFirst);
      later.push(...pages.flatMap((page) => page.slice(FIRST_FROM_A_PAGE)));
    }
    yield* later.sort(bestFirst);
  }
}

/** @type {(a: { score: number }, b: { score: number }) => number} */
const bestFirst = (a, b) => b.score - a.score;

/**
 * @param {Page} page
 * @param {Set<number>[]} places where each word stands on it
 */
function sectionsOf(page, places) {
  // A word of the page's title holds for all its sections.
  const titleLength = page.meta.title.split(" ").length;
  const isInTitle = places.map((own) => [...own].some((location) => location < titleLength));
  const needs = isInTitle.every(Boolean) ? places : places.filter((_, at) => !isInTitle[at]);
  const hits = page.sub_results.flatMap(({ url, title, excerpt, weighted_locations }) => {
    const byWord = needs.map((own) => weighted_locations.filter((x) => own.has(x.location)));
    if (byWord.some((found) => !found.length)) return [];
    // Every word counts, however often another is repeated, and words side by side count again.
    const weights = byWord.map((found) => found.reduce((sum, x) => sum + x.balanced_score, 0));
    const pairs = byWord.flatMap((found, at) => found.filter((x) => needs[at + 1]?.has(x.location + 1)));
    const score = weights.reduce((sum, x) => sum + Math.log(x), 0) + 2 * Math.log1p(pairs.length);
    return { url: url.slice(1), title, place: page.meta.title, excerpt, score };
  });
  return hits.sort(bestFirst);
}
