// Fetches the pinned runtime's files, checks them, and keeps them for the next visit.

/**
 * @typedef {{file: string, bytes: number, sha256: string}} File
 * @typedef {File & {version: string, imports: string[], depends: string[]}} Package
 * @typedef {object} Runtime
 * @property {string} version
 * @property {string} url
 * @property {object} info
 * @property {File[]} core
 * @property {Record<string, Package>} packages
 * @property {Record<string, string>} builtWith
 */

export const SITE = new URL("../../../", import.meta.url);

const PREFIX = "bukti-python-";

/** Its message is a word for the reader. */
export class Failure extends Error {}

/**
 * @param {URL | string} url
 * @param {RequestInit} options
 */
export async function get(url, options) {
  const response = await fetch(url, options).catch(() => undefined);
  options.signal?.throwIfAborted();
  if (!response?.ok) throw new Failure("offline");
  return response;
}

export class Store {
  /** @type {Map<string, Blob>} */
  #held = new Map();
  #cache;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    if (!isSecureContext) throw new Failure("insecure");
    this.runtime = runtime;
    // Private windows may keep nothing; the files then last for this visit.
    this.#cache = this.#open().catch(() => undefined);
  }

  async #open() {
    const name = PREFIX + this.runtime.version;
    for (const other of await caches.keys()) {
      if (other.startsWith(PREFIX) && other !== name) await caches.delete(other);
    }
    return caches.open(name);
  }

  /**
   * The packages that provide these modules, with all that they depend on.
   * @param {string[]} modules
   */
  packagesFor(modules) {
    const { packages } = this.runtime;
    const provides = (/** @type {string} */ name) =>
      packages[name].imports.some((module) => modules.includes(module));
    const names = new Set(Object.keys(packages).filter(provides));
    for (const name of names) packages[name].depends.forEach((other) => names.add(other));
    return [...names];
  }

  /** @param {string} name */
  async read(name) {
    const response = this.#held.has(name) || (await (await this.#cache)?.match(`/${PREFIX}${name}`));
    if (response instanceof Response) this.#held.set(name, await response.blob());
    return this.#held.get(name);
  }

  /**
   * @param {string} name
   * @param {Blob} blob
   */
  keep(name, blob) {
    this.#held.set(name, blob);
    const kept = this.#cache.then((cache) => cache?.put(`/${PREFIX}${name}`, new Response(blob)));
    return kept.catch(() => {});
  }

  /** @param {File[]} files */
  async lacking(files) {
    const blobs = await Promise.all(files.map(({ file }) => this.read(file)));
    return files.filter((_, number) => !blobs[number]);
  }

  /**
   * @param {File} entry
   * @param {(bytes: number) => void} onChunk
   * @param {AbortSignal} signal
   */
  async download({ file, sha256 }, onChunk, signal) {
    const url = new URL(this.runtime.url + file, SITE);
    // Not through the browser's own cache, which would hold a second copy, or a damaged one.
    const reader = (await get(url, { signal, cache: "no-store" })).body?.getReader();
    const chunks = [];
    try {
      for (let part; (part = await reader?.read()) && !part.done; ) {
        chunks.push(part.value);
        onChunk(part.value.length);
      }
    } catch {
      signal.throwIfAborted();
      throw new Failure("offline");
    }
    const blob = new Blob(chunks);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
    const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    if (hex !== sha256) throw new Failure("tampered");
    this.keep(file, blob);
  }
}
