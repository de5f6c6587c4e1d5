// The home page's controls for the offline copy.
import * as copy from "./salinan.js";

const panel = /** @type {HTMLElement} */ (document.querySelector(".luring"));
const status = /** @type {HTMLElement} */ (panel.querySelector("[role=status]"));
const bar = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));
const buttons = Object.fromEntries([...panel.querySelectorAll("button")].map((button) => [button.name, button]));

/** @param {number} bytes */
function size(bytes) {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} KB`;
  return `${(bytes / 1e6).toLocaleString("id", { maximumFractionDigits: 1 })} MB`;
}

/** @param {string} message @param {string[]} offered */
function show(message, ...offered) {
  const hadFocus = panel.contains(document.activeElement);
  status.textContent = message;
  bar.hidden = !offered.includes("stop");
  for (const name of ["save", "resume", "update", "stop", "remove"]) buttons[name].hidden = !offered.includes(name);
  if (hadFocus) status.focus({ preventScroll: true }); // the pressed button is gone
}

/** @param {unknown} error */
function explain(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "AbortError") return "Penyimpanan dijeda.";
  if (name === "QuotaExceededError") return "Ruang penyimpanan perangkat Anda tidak cukup.";
  if (error instanceof copy.Mismatch) return "Situs sedang diperbarui. Coba lagi beberapa menit lagi.";
  return "Sambungan terputus. Yang sudah terunduh tidak akan diunduh ulang.";
}

/** @returns {Promise<string[]>} a message, then the buttons that go with it */
async function state() {
  const [saved, isBegun] = await Promise.all([copy.savedBuild(), copy.isBegun()]);
  const ready = ["Buku ini tersimpan dan bisa dibaca tanpa internet.", "remove"];
  try {
    const { build, bytes } = await copy.publishedVersion();
    if (!isBegun) return [`Seluruh buku berukuran sekitar ${size(bytes)}.`, "save"];
    if (build === saved) return ready;
    const rest = size(copy.bytesOf(await copy.missing(build)));
    if (!saved) return [`Masih ada ${rest} yang perlu diunduh.`, "resume", "remove"];
    return [`Ada versi baru. Memperbarui salinan Anda memerlukan ${rest}.`, "update", "remove"];
  } catch {
    if (saved) return ready;
    return ["Buku ini belum tersimpan.", ...(isBegun ? ["resume", "remove"] : ["save"])];
  }
}

async function refresh(trouble = "") {
  const [message, ...offered] = await state();
  show(`${trouble} ${message}`.trim(), ...offered);
}

async function save() {
  const pause = new AbortController();
  buttons.stop.onclick = () => pause.abort();
  bar.removeAttribute("value");
  show("Menyimpan… Biarkan halaman ini terbuka.", "stop");
  navigator.storage?.persist?.(); // or the browser may drop the copy when room runs short
  try {
    await copy.save((done, total) => Object.assign(bar, { max: total, value: done }), pause.signal);
    await refresh();
  } catch (error) {
    await refresh(explain(error));
  }
}

for (const name of ["save", "resume", "update"]) buttons[name].onclick = save;
buttons.remove.onclick = () => copy.remove().then(() => refresh("Salinan sudah dihapus."));

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  buttons.install.hidden = false;
  buttons.install.onclick = () => {
    buttons.install.hidden = true;
    /** @type {Event & { prompt(): void }} */ (event).prompt();
  };
});

const unsupported = () => show("Peramban ini tidak dapat menyimpan buku. Mode penyamaran bisa menjadi sebabnya.");
if (copy.isSupported) refresh().catch(unsupported);
else unsupported();
