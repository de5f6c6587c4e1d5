// A slider's label, listing, output and figure change together, once the figure has arrived.
import { all } from "./dom.js";
import { fetchFigure } from "./figures.js";
import { words } from "./words.js";

/** @param {HTMLElement | undefined} frame */
function fetchFrame(frame) {
  /** @type {HTMLImageElement[]} */
  const images = frame ? all(".bukti-plate > img", frame) : [];
  return Promise.all(images.map(fetchFigure));
}

/**
 * @param {HTMLElement} slider
 * @param {HTMLElement} frame
 */
function reveal(slider, frame) {
  for (const other of all(".bukti-frame", slider)) {
    other.classList.toggle("bukti-current", other === frame);
  }
  const [assignment] = all(".bukti-assignment", frame);
  all("label", slider)[0].textContent = assignment.textContent;
  const line = slider.closest(".bukti-block")?.querySelector("[data-line], [data-row]");
  const code = assignment.cloneNode(true).childNodes;
  line?.replaceChildren(...all("a, .linenos", line), ...code, "\n");
}

for (const slider of all(".bukti-slider")) {
  const [input] = /** @type {HTMLInputElement[]} */ (all("input", slider));
  const [status] = all("[role=status]", slider);
  const frames = all(".bukti-frame", slider);

  const follow = async () => {
    const index = input.valueAsNumber;
    const label = frames[index].dataset.label ?? "";
    input.setAttribute("aria-valuetext", label);
    status.textContent = words.loading;
    slider.classList.add("bukti-waiting");
    await fetchFrame(frames[index]);
    if (index !== input.valueAsNumber) return;
    status.textContent = "";
    slider.classList.remove("bukti-waiting");
    reveal(slider, frames[index]);
    // Afterwards, so that on a slow line they do not hold up the frame that was asked for.
    [frames[index + 1], frames[index - 1]].forEach(fetchFrame);
  };
  input.addEventListener("input", follow);
  input.addEventListener("focus", follow, { once: true });
  if (input.valueAsNumber) follow(); // it was moved before this script arrived
}
