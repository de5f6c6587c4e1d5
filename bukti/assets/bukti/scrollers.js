// Whatever scrolls sideways can be reached by keyboard, which Safari does not see to by itself.
import { all } from "./dom.js";
import { words } from "./words.js";

const BOXES = ".bukti-output pre, .bukti-rich, div.bukti-math, .md-typeset__scrollwrap";

const observer = new ResizeObserver((entries) => {
  const wide = entries.filter(({ target }) => target.scrollWidth > target.clientWidth);
  for (const { target } of wide) {
    target.setAttribute("tabindex", "0");
    target.setAttribute("role", "group");
    target.setAttribute("aria-label", words.scrolls);
  }
});

// By then the theme has wrapped its tables, and the formulas have their font.
addEventListener("load", async () => {
  await document.fonts.ready;
  for (const box of all(BOXES)) observer.observe(box);
});
