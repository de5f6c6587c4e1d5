// Shows on the home page where the reader stopped, and what they have finished.

/** @import { Visit } from "./jejak.js" */

const book = new URL("../../", import.meta.url).pathname;
const start = /** @type {HTMLAnchorElement} */ (document.querySelector(".mulai"));
const panel = /** @type {HTMLElement} */ (document.querySelector(".kemajuan"));
const summary = /** @type {HTMLElement} */ (panel.querySelector("[role=status]"));
const clear = /** @type {HTMLButtonElement} */ (panel.querySelector("button"));
const chapters = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll("article ol ul a")]);
const beginning = { href: start.href, textContent: start.textContent };

/** Everything that pages have stored. @returns {{ key: string, path: string, kind: string, value: any }[]} */
function entries() {
  try {
    return Object.entries(localStorage).flatMap(([key, text]) => {
      const [, path, kind] = key.match(/^bukti:(\/.*?):(\w+)(?::|$)/) ?? [];
      return path ? [{ key, path: path.replace(/index\.html$/, ""), kind, value: parsed(text) }] : [];
    });
  } catch {
    return []; // storage is switched off
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** A page is finished when its quizzes are all answered rightly or, having none, read to its end.
 * @param {HTMLAnchorElement} link @param {ReturnType<typeof entries>} stored */
function progressOf(link, stored) {
  const own = stored.filter(({ path }) => path === link.pathname);
  /** @type {Visit | undefined} */
  const visit = own.find(({ kind }) => kind === "visit")?.value;
  if (!visit?.time) return [];
  const right = own.filter(({ kind, value }) => kind === "quiz" && value.right === true).length;
  const solved = own.filter(({ kind }) => kind === "solved").length;
  const isFinished = visit.quizzes ? right >= visit.quizzes : visit.ended;
  const stage = isFinished ? "✓ selesai" : right ? `kuis ${right}/${visit.quizzes}` : "dibuka";
  return [{ link, visit, isFinished, label: solved ? `${stage} · ${solved} latihan` : stage }];
}

function show() {
  const stored = entries();
  const opened = chapters.flatMap((link) => progressOf(link, stored));
  for (const mark of document.querySelectorAll(".tanda")) mark.remove();
  for (const { link, label, isFinished } of opened) {
    const className = isFinished ? "tanda selesai" : "tanda";
    link.parentElement?.append(Object.assign(document.createElement("small"), { className, textContent: label }));
  }
  const [last] = opened.toSorted((a, b) => b.visit.time - a.visit.time);
  clear.hidden = !last;
  if (!last) {
    Object.assign(start, beginning);
    summary.textContent = "Kemajuan Anda akan tampil di sini, dan hanya tersimpan di peramban ini.";
    return;
  }
  const { link, visit } = last;
  Object.assign(start, { href: link.href, hash: visit.anchor ?? "", textContent: `Lanjutkan: ${link.textContent}` });
  const finished = opened.filter(({ isFinished }) => isFinished).length;
  summary.textContent =
    `Anda sudah menyelesaikan ${finished} dari ${chapters.length} bab dan praktikum, dan terakhir membaca ` +
    `${link.textContent}${visit.heading ? `, di “${visit.heading}”` : ""}. Catatan ini hanya tersimpan di peramban ini.`;
}

clear.addEventListener("click", () => {
  if (!confirm("Hapus riwayat baca, jawaban kuis, latihan, dan kode yang Anda ubah dari peramban ini?")) return;
  const stored = entries();
  // Another book may live on this host, even below this one's address.
  const visited = stored.filter(({ kind, value }) => kind === "visit" && value.book === book);
  const paths = new Set([book, ...chapters.map((link) => link.pathname), ...visited.map(({ path }) => path)]);
  for (const { key, path } of stored) if (paths.has(path)) localStorage.removeItem(key);
  show();
  summary.focus();
});

show();
addEventListener("pageshow", show); // also on Back
addEventListener("storage", show);
