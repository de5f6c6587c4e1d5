// The search dialog. What does the searching is in cari/, and is fetched when the dialog opens.
const AT_A_TIME = 8;
const TYPING_PAUSE = 150;

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.cari"));
const part = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (dialog.querySelector(selector));
const input = /** @type {HTMLInputElement} */ (part("input"));
const [status, list, more] = ["[role=status]", "ol", ".cari-lagi"].map(part);

/** @type {Promise<typeof import("./cari/finder.js")> | undefined} */
let loading;
let failures = 0;
/** Stands for the search in progress, so that an overtaken one can tell. */
let latest = {};
let pause = 0;

function finder() {
  // A browser remembers an import that failed, so a new try needs a new address.
  return (loading ??= import(`./cari/finder.js${failures ? `?${failures}` : ""}`));
}

function forgetFinder() {
  loading = undefined;
  failures += 1;
}

/**
 * @param {string} message
 * @param {{ label: string, action: () => void }} [next] what the button under the list offers
 */
function say(message, next) {
  status.textContent = message;
  more.hidden = !next;
  more.textContent = next?.label ?? "";
  more.onclick = next?.action ?? null;
}

/** One letter is not yet a query. */
function typed() {
  const query = input.value.trim();
  return query.length > 1 ? query : "";
}

async function search() {
  const mine = (latest = {});
  const query = typed();
  list.replaceChildren();
  say(query && "Mencari…");
  if (!query) return;

  /** @param {() => Promise<void>} step */
  const guarded = (step) =>
    step().catch(() => {
      if (mine !== latest) return;
      forgetFinder();
      const failed = list.children.length ? "Hasil selebihnya" : "Pencarian";
      say(`${failed} gagal dimuat. Periksa sambungan Anda.`, { label: "Coba lagi", action: search });
    });

  await guarded(async () => {
    const { find, itemFor } = await finder();
    if (mine !== latest) return;
    const { hits, note } = find(query);
    let next = await hits.next();

    async function showMore() {
      const shown = list.children.length;
      for (let count = 0; !next.done && count < AT_A_TIME && mine === latest; count++) {
        list.append(itemFor(next.value));
        if (shown && !count) focusResult(shown);
        say(`${note} Mencari…`);
        next = await hits.next();
      }
      if (mine !== latest) return;
      const total = list.children.length;
      const rest = { label: "Tampilkan lebih banyak", action: () => guarded(showMore) };
      if (!next.done) say(`${note} Ini ${total} hasil teratas.`, rest);
      else say(total ? `${note} Ditemukan ${total} hasil.` : "Tidak ditemukan. Coba kata lain.");
    }
    await showMore();
  });
}

/** @param {number} index of a result; the box itself comes before the first */
function focusResult(index) {
  (index < 0 ? input : (list.children[index]?.querySelector("a") ?? more)).focus();
}

function open() {
  dialog.showModal();
  input.select();
  finder().catch(forgetFinder); // the next search tries again, and reports it
}

document.querySelector(".cari-buka")?.addEventListener("click", open);
input.addEventListener("input", () => {
  latest = {};
  say(typed() && "Mencari…");
  clearTimeout(pause);
  pause = setTimeout(search, TYPING_PAUSE);
});
part("form").addEventListener("submit", (event) => {
  event.preventDefault();
  focusResult(0);
});
dialog.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target === dialog || target.closest("a, .cari-tutup")) dialog.close();
});
dialog.addEventListener("keydown", (event) => {
  event.stopPropagation(); // the theme turns the page on "n" and "p"
  const { key, target } = event;
  const items = [...list.children];
  const at = target === more ? items.length : items.findIndex((x) => x.matches(":focus-within"));
  const isTyping = /^(\S|Backspace)$/.test(key) && !event.ctrlKey && !event.metaKey;
  if (key === "ArrowDown" || key === "ArrowUp") {
    event.preventDefault();
    focusResult(at + (key === "ArrowDown" ? 1 : -1));
  } else if (key === "Escape") {
    event.preventDefault(); // a search box would only clear itself
    dialog.close();
  } else if (isTyping) input.focus();
});
addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).matches(":read-write");
  if (event.key === "/" && !dialog.open && !isTyping) {
    event.preventDefault();
    open();
  }
});
