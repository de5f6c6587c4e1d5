// The drawer is the theme's checkbox, which works without a script. This adds the keyboard.
/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

const [drawer] = /** @type {HTMLInputElement[]} */ (all("#__drawer"));
const [opener, closer] = all("[for=__drawer] > [role=button]");
const [current = closer] = all(".menu [aria-current]");
const wide = matchMedia("(min-width: 76.25em)");

function follow() {
  opener.setAttribute("aria-expanded", String(drawer.checked));
  for (const part of all(".md-header, .md-skip, .md-content, .md-sidebar--secondary, .md-footer")) {
    part.inert = drawer.checked;
  }
  if (!drawer.checked) return;
  current.focus({ preventScroll: true });
  const [menu] = all(".menu");
  menu.scrollTop += current.getBoundingClientRect().top - innerHeight / 3;
}

function close() {
  if (drawer.checked) drawer.click();
}

drawer.addEventListener("change", () => {
  const wasOnCloser = document.activeElement === closer;
  follow();
  if (wasOnCloser) opener.focus();
});
// A link to a section must find the page reachable again.
for (const link of all(".menu-bagian a")) link.addEventListener("click", close);
wide.addEventListener("change", close);
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && drawer.checked) {
    close();
    opener.focus();
  } else if ([" ", "Enter"].includes(event.key) && [opener, closer].some((x) => x === event.target)) {
    event.preventDefault();
    drawer.click();
  }
});
if (drawer.checked) follow();
if (wide.matches) {
  const [sidebar] = all(".md-sidebar--primary .md-sidebar__scrollwrap");
  // It scrolls only once the theme has given it a height, which may be later than now.
  new ResizeObserver((_, observer) => {
    if (sidebar.scrollHeight <= sidebar.clientHeight) return;
    sidebar.scrollTop = current.offsetTop - sidebar.clientHeight * 0.7;
    observer.disconnect();
  }).observe(sidebar);
}
