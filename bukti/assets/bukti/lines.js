// Marks the lines that the address names, and leads Back to the sentence that linked to them.
import { all } from "./dom.js";

const links = all(".bukti-lines");

function mark() {
  const [, block, first, last] = location.hash.match(/^#code-(\d+)-(\d+)-(\d+)$/) ?? [];
  for (const line of all(".bukti-marked")) line.classList.remove("bukti-marked");
  for (const line of all(`[data-block="${block}"] :is([data-line], [data-row])`)) {
    const number = Number(line.dataset.line ?? line.dataset.row);
    line.classList.toggle("bukti-marked", Number(first) <= number && number <= Number(last));
  }
}

/** Left alone, a browser may go back to the address's anchor and not to where the reader was. */
function returnToSentence() {
  const { link, top, ...rest } = history.state ?? {};
  if (!links[link]) return;
  history.replaceState(rest, "");
  requestAnimationFrame(() => {
    links[link].focus({ preventScroll: true });
    scrollBy(0, links[link].getBoundingClientRect().top - top);
  });
}

links.forEach((element, link) => {
  element.addEventListener("click", () => {
    const { top } = element.getBoundingClientRect();
    history.replaceState({ ...history.state, link, top }, "");
  });
});
addEventListener("hashchange", () => {
  mark();
  returnToSentence();
});
mark();
