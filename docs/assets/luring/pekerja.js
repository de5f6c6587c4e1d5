// The service worker, which theme/offline.py publishes at the site's root. It only reads the copy
// that salinan.js saves, and is no module because not every browser runs a module here.
//
// Each page is read wholly from one build. Opening one costs a look at the site's version: the
// saved copy answers if it is that build or if the site is out of reach, and otherwise the site.

/** @import { Inventory } from "./salinan.js" */
/**
 * @typedef {Event & {
 *   request: Request, clientId: string, resultingClientId: string,
 *   respondWith(response: Promise<Response>): void, waitUntil(work: Promise<unknown>): void,
 * }} WorkerEvent
 */
const worker = /** @type {{
  skipWaiting(): void, clients: { claim(): Promise<void> },
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void,
}} */ (/** @type {unknown} */ (self));

const ROOT = new URL("./", location.href).href;
const RUNTIME = "{runtime}"; // Python's address; the page keeps those files itself
const FILES = `bukti-luring ${ROOT}`;
const TABS = `${FILES} tab`;
const TABS_REMEMBERED = 100;
const PATIENCE_MS = 4000;
const LIVE = "daring"; // in place of a build, for a tab that reads from the site

const NOT_SAVED = `<!doctype html><html lang="id"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>Tidak tersedia luring</title>
<body style="max-width: 32em; margin: 2em auto; padding: 0 1em; font: 1em/1.6 system-ui">
<h1>Tidak tersedia luring</h1>
<p>Alamat ini tidak ada dalam salinan yang Anda simpan. Berkas unduhan dan PDF tidak ikut disimpan
karena ukurannya besar. Coba lagi saat tersambung ke internet.</p>
<p><a href="${ROOT}">Kembali ke beranda</a></p>`;

/** @param {string} name */
const stored = (name, cacheName = FILES) => caches.match(ROOT + name, { cacheName });

/** @type {Map<string, Inventory>} */
const inventories = new Map();

/** @param {string | undefined} build */
async function inventoryOf(build) {
  if (!build) return undefined;
  const inventory = inventories.get(build) ?? (await (await stored(`luring.json?luring=${build}`))?.json());
  if (inventory) inventories.set(build, inventory);
  return /** @type {Inventory | undefined} */ (inventory);
}

/** @returns {Promise<string | undefined>} */
const savedBuild = async () => (await stored("luring-versi.json"))?.text();

/** The site's build: "" if it has none, as in a preview, and undefined if it is out of reach. */
async function publishedBuild() {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(`${ROOT}luring-versi.json`, { cache: "no-store", signal });
    if (response.status >= 500) return undefined;
    return response.ok ? String((await response.json()).build) : "";
  } catch (error) {
    return error instanceof SyntaxError ? "" : undefined;
  }
}

/** A file's name in the inventory. @param {string} url */
function addressOf(url) {
  const path = url.slice(ROOT.length).replace(/[?#].*/, "").replace(/(^|\/)index\.html$/, "$1");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** @param {string | undefined} build @param {string} address */
async function savedFile(build, address) {
  const hash = (await inventoryOf(build))?.files[address]?.hash;
  return hash ? stored(`${address.split("/").map(encodeURIComponent).join("/")}?luring=${hash}`) : undefined;
}

/** On disk, since a worker is ended whenever it idles. @param {string} tab @param {string} build */
async function remember(tab, build) {
  if (!tab) return;
  try {
    const cache = await caches.open(TABS);
    await cache.put(ROOT + tab, new Response(build));
    for (const old of (await cache.keys()).slice(0, -TABS_REMEMBERED)) await cache.delete(old);
  } catch {
    // A full disk must not stop the page from opening.
  }
}

/** @param {WorkerEvent} event */
async function page({ request, resultingClientId }) {
  const saved = await savedBuild();
  if (!saved) return fetch(request);
  const address = addressOf(request.url);
  const [copy, published] = await Promise.all([savedFile(saved, address), publishedBuild()]);
  if (!copy || (published ?? saved) !== saved) {
    const response = await fetch(request, { cache: "no-cache" }).catch(() => undefined);
    if (response) {
      await remember(resultingClientId, LIVE);
      return response;
    }
  }
  if (copy) {
    await remember(resultingClientId, saved);
    return copy;
  }
  if (await savedFile(saved, `${address}/`)) return Response.redirect(`${ROOT}${address}/`);
  return new Response(NOT_SAVED, { status: 503, headers: { "Content-Type": "text/html" } });
}

/** @param {WorkerEvent} event */
async function partOfPage({ request, clientId, resultingClientId }) {
  const address = addressOf(request.url);
  const build = await (await stored(clientId, TABS))?.text();
  if (build) await remember(resultingClientId, build); // a page's own workers read what it reads
  if (build && build !== LIVE) return (await savedFile(build, address)) ?? fetch(request);
  // A figure is named after its content, so it is the same in every build.
  const figure = address.startsWith("assets/figures/") && (await savedFile(await savedBuild(), address));
  if (figure) return figure;
  if (build) return fetch(request, { cache: "no-cache" });
  // The tab that did the saving was opened before there was a worker.
  return fetch(request).catch(async () => (await savedFile(await savedBuild(), address)) ?? Response.error());
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const isRuntime = RUNTIME && url.startsWith(new URL(RUNTIME, ROOT).href);
  const isBeingSaved = new URL(url).searchParams.has("luring");
  if (method !== "GET" || !url.startsWith(ROOT) || isRuntime || isBeingSaved) return;
  event.respondWith(mode === "navigate" ? page(event) : partOfPage(event));
});
