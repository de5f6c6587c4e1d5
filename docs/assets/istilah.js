// A term's meaning, on hover, tap or focus: in readable type, and always whole on the screen.
const MARGIN = 8;
const tooltip = Object.assign(document.createElement("div"), { id: "istilah", hidden: true });
tooltip.className = "istilah";
tooltip.setAttribute("role", "tooltip");
document.body.append(tooltip);

/** @type {HTMLElement | undefined} */
let explained;

function hide() {
  tooltip.hidden = true;
  explained?.removeAttribute("aria-describedby");
  explained = undefined;
}

function place() {
  if (!explained) return;
  const term = explained.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const farthest = document.documentElement.clientWidth - width - MARGIN;
  const left = Math.max(MARGIN, Math.min(term.left + (term.width - width) / 2, farthest));
  const top = term.bottom + height + MARGIN > innerHeight ? term.top - height : term.bottom;
  const page = document.body.getBoundingClientRect();
  tooltip.style.inset = `${top - page.top}px auto auto ${left - page.left}px`;
}

/** @param {HTMLElement} term */
function show(term) {
  hide();
  explained = term;
  term.setAttribute("aria-describedby", tooltip.id);
  tooltip.textContent = term.dataset.meaning ?? "";
  tooltip.hidden = false;
  place();
}

/** @param {MouseEvent} event */
function leave({ relatedTarget }) {
  const isHeld = relatedTarget === tooltip || explained === document.activeElement;
  if (!isHeld) hide();
}

for (const term of document.querySelectorAll("abbr")) {
  if (!term.title) continue;
  term.dataset.meaning = term.title;
  term.removeAttribute("title"); // or the browser would show its own as well
  for (const type of ["mouseenter", "focus", "click"]) term.addEventListener(type, () => show(term));
  term.addEventListener("mouseleave", leave);
  term.addEventListener("blur", hide);
}
tooltip.addEventListener("mouseleave", leave);
addEventListener("keydown", ({ key }) => key === "Escape" && hide());
addEventListener("resize", hide);
addEventListener("scroll", place, { passive: true });
