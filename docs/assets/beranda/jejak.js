// Notes on every page how far the reader has come, for the home page. It stays in their browser.

/** @typedef {{ book: string, time: number, anchor: string, heading: string, quizzes: number, ended: boolean }} Visit */

const SETTLE_MS = 300;
const book = new URL("../../", import.meta.url).pathname;
const key = `bukti:${location.pathname}:visit`;
const article = /** @type {HTMLElement} */ (document.querySelector("article"));

function note() {
  const passed = [...article.querySelectorAll("h2[id], h3[id]")].findLast(
    (heading) => heading.getBoundingClientRect().top < innerHeight / 3,
  );
  try {
    const hasEnded = JSON.parse(localStorage.getItem(key) ?? "{}").ended === true;
    /** @type {Visit} */
    const visit = {
      book,
      time: Date.now(),
      anchor: passed?.id ?? "",
      heading: passed?.textContent?.replace(/#$/, "") ?? "",
      quizzes: article.querySelectorAll(".quiz").length,
      ended: hasEnded || article.getBoundingClientRect().bottom <= innerHeight + 1,
    };
    localStorage.setItem(key, JSON.stringify(visit));
  } catch {
    // Storage is switched off or full, and reading goes on without it.
  }
}

if (location.pathname.replace(/index\.html$/, "") !== book) {
  let timer = setTimeout(note, SETTLE_MS);
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(note, SETTLE_MS);
  });
}
