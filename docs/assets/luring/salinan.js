// Saves, updates and removes the offline copy. Each file is kept under its hash, beside those of
// the build before it, and one last write switches the worker (pekerja.js) to the new build.

/** @typedef {{ build: string, bytes: number }} Version */
/** @typedef {{ build: string, files: Record<string, { hash: string, bytes: number }> }} Inventory */

const ROOT = new URL("../../", import.meta.url).href;
const FILES = `bukti-luring ${ROOT}`;
const SAVED_BUILD = `${ROOT}luring-versi.json`;
const AT_ONCE = 6;
const ATTEMPTS = 3;
const SILENCE_MS = 120_000;

export const isSupported = "serviceWorker" in navigator && "caches" in window && "locks" in navigator;

/** The site served a file that is not the listed one: another build is being published. */
export class Mismatch extends Error {}

/** Its query takes a request past the worker, and past a host's stale cache.
 * @param {string} address @param {string} hash */
const keyOf = (address, hash) => `${ROOT}${address.split("/").map(encodeURIComponent).join("/")}?luring=${hash}`;

/** @param {string} url @param {AbortSignal} signal */
async function download(url, signal) {
  const response = await fetch(url, { cache: "no-store", signal });
  if (response.status === 404) throw new Mismatch(url);
  if (!response.ok) throw new Error(`${response.status}: ${url}`);
  return response;
}

/** Rejects when the site is out of reach. @returns {Promise<Version>} */
export async function publishedVersion(patience = SILENCE_MS) {
  return (await download(keyOf("luring-versi.json", ""), AbortSignal.timeout(patience))).json();
}

export async function savedBuild() {
  return (await caches.match(SAVED_BUILD, { cacheName: FILES }))?.text();
}

/** Whether anything takes up room, be it half a copy. */
export const isBegun = () => caches.has(FILES);

/** @param {string} build @returns {Promise<Inventory>} */
async function inventoryOf(build) {
  const [cache, key] = [await caches.open(FILES), keyOf("luring.json", build)];
  const kept = await cache.match(key);
  if (kept) return kept.json();
  const inventory = await (await download(key, AbortSignal.timeout(SILENCE_MS))).json();
  if (inventory.build !== build) throw new Mismatch(key);
  await cache.put(key, new Response(JSON.stringify(inventory)));
  return inventory;
}

/** @param {string} build */
async function filesOf(build) {
  const { files } = await inventoryOf(build);
  return Object.entries(files).map(([address, file]) => ({ ...file, key: keyOf(address, file.hash) }));
}

/** The files of this build that are still to be fetched. @param {string} build */
export async function missing(build) {
  const files = await filesOf(build);
  const kept = new Set((await (await caches.open(FILES)).keys()).map(({ url }) => url));
  return files.filter(({ key }) => !kept.has(key));
}

/** @param {{ bytes: number }[]} files */
export const bytesOf = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** @param {ArrayBuffer} content */
async function hashOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, 8);
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {{ key: string, hash: string }} file @param {AbortSignal} signal @returns {Promise<Response>} */
async function verified(file, signal, attempts = ATTEMPTS) {
  try {
    const response = await download(file.key, signal);
    const content = await response.arrayBuffer();
    if ((await hashOf(content)) !== file.hash) throw new Mismatch(file.key);
    return new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  } catch (error) {
    if (attempts === 1 || error instanceof Mismatch) throw error;
    return verified(file, signal, attempts - 1);
  }
}

/** @param {string[]} builds */
async function keepOnly(builds) {
  const cache = await caches.open(FILES);
  const files = (await Promise.all(builds.map(filesOf))).flat().map(({ key }) => key);
  const needed = new Set([SAVED_BUILD, ...builds.map((build) => keyOf("luring.json", build)), ...files]);
  const unused = (await cache.keys()).filter(({ url }) => !needed.has(url));
  await Promise.all(unused.map((request) => cache.delete(request)));
}

/** Carries on from wherever an earlier attempt stopped.
 * @param {(done: number, total: number) => void} report @param {AbortSignal} signal */
export function save(report, signal) {
  return navigator.locks.request(FILES, { signal }, async () => {
    const [{ build }, previous] = await Promise.all([publishedVersion(), savedBuild()]);
    await navigator.serviceWorker.register(`${ROOT}luring.js`);
    const [cache, queue] = [await caches.open(FILES), await missing(build)];
    const total = bytesOf(queue);
    const failure = new AbortController();
    signal.throwIfAborted();
    signal.addEventListener("abort", () => failure.abort(signal.reason));
    let done = 0;
    const work = async () => {
      for (let file; (file = queue.pop()); ) {
        await cache.put(file.key, await verified(file, failure.signal));
        report((done += file.bytes), total);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((error) => failure.abort(error))));
    failure.signal.throwIfAborted();
    await navigator.serviceWorker.ready;
    await cache.put(SAVED_BUILD, new Response(build));
    // A tab that is still open on the previous build goes on reading that one.
    if (previous !== build) await keepOnly(previous ? [build, previous] : [build]);
  });
}

export function remove() {
  return navigator.locks.request(FILES, async () => {
    const registration = await navigator.serviceWorker.getRegistration(ROOT);
    if (registration?.scope === ROOT) await registration.unregister();
    await Promise.all([caches.delete(FILES), caches.delete(`${FILES} tab`)]);
  });
}
