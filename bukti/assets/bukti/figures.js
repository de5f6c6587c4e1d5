// A figure that did not arrive says so, and is fetched again on a tap or when the line is back.
import { all } from "./dom.js";
import { words } from "./words.js";

/** @param {HTMLImageElement} image */
const hasArrived = (image) => image.complete && image.naturalWidth > 0;

/** @param {HTMLImageElement} image */
const retryButtonOf = (image) => image.parentElement?.querySelector(".bukti-retry");

/**
 * Fetches a figure now, unless it is here. Settles once it has arrived or failed.
 * @param {HTMLImageElement} image
 */
export async function fetchFigure(image) {
  if (hasArrived(image)) return;
  image.loading = "eager";
  const button = retryButtonOf(image);
  if (button) {
    button.textContent = words.loading;
    image.setAttribute("src", image.src);
  }
  await new Promise((settle) => {
    image.addEventListener("load", settle, { once: true });
    image.addEventListener("error", settle, { once: true });
  });
}

/** @param {HTMLImageElement} image */
function offerRetry(image) {
  retryButtonOf(image)?.remove();
  const button = document.createElement("button");
  button.className = "bukti-retry";
  button.textContent = words.retry;
  button.addEventListener("click", () => fetchFigure(image));
  image.after(button);
}

/** @type {HTMLImageElement[]} */
const figures = all(".bukti-plate > img");
for (const image of figures) {
  image.addEventListener("error", () => offerRetry(image));
  image.addEventListener("load", () => retryButtonOf(image)?.remove());
  if (image.complete && image.currentSrc && !hasArrived(image)) offerRetry(image);
}
addEventListener("online", () => figures.filter(retryButtonOf).forEach(fetchFigure));
addEventListener("beforeprint", () => figures.forEach(fetchFigure));
