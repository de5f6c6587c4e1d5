// The page's one Python: fetches what a run needs, and talks to the worker that it lives in.
import { about, marker } from "./page.js";
import { Failure, get, SITE, Store } from "./store.js";

/**
 * @typedef {import("./results.js").Result} Result
 * @typedef {import("./store.js").File} File
 * @typedef {{index: number, frame: number, checks: boolean, edits: Record<string, string>}} Request
 * @typedef {object} Page
 * @property {string} digest
 * @property {Record<string, {code: string, slider: string[]}>} steps
 * @property {Record<string, string[]>} imports
 * @property {Record<string, string>} files
 * @typedef {object} Reader
 * @property {(bytes: number, isFirst: boolean) => Promise<void>} consent
 * @property {(bytes: number, total: number) => void} progress
 * @property {(word: "starting" | "running") => void} status
 * @property {AbortSignal} signal
 */

const BYTECODE = "bytecode.zip";

/**
 * Asked once, and again only after a failure.
 * @template T
 * @param {() => Promise<T>} make
 */
function once(make) {
  /** @type {Promise<T> | undefined} */
  let made;
  return () =>
    (made ??= make().catch((error) => {
      made = undefined;
      throw error;
    }));
}

/** @param {string} path */
const fromSite = (path) => get(new URL(path, SITE), { cache: "no-cache" });

const loadPage = once(async () => {
  /** @type {Page} */
  const page = await (await get(marker?.dataset.src ?? "", { cache: "no-cache" })).json();
  if (page.digest !== about.digest) throw new Failure("outdated");
  return page;
});

const loadStore = once(async () => new Store(await (await fromSite("assets/bukti/runtime.json")).json()));

const loadFiles = once(async () => {
  const wanted = { "/runner.zip": "assets/bukti/runner.zip", ...(await loadPage()).files };
  const fetched = Object.entries(wanted).map(async ([name, path]) => {
    const response = await fromSite(path.split("/").map(encodeURIComponent).join("/"));
    return [name, await response.blob()];
  });
  return Object.fromEntries(await Promise.all(fetched));
});

/** @type {{worker: Worker, packages: Set<string>} | undefined} */
let python;

/**
 * @param {Worker} worker
 * @param {object} message
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
function ask(worker, message, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const { port1, port2 } = new MessageChannel();
    /** @param {unknown} reason */
    const end = (reason) => {
      worker.terminate(); // the only way to stop Python without isolation headers
      python = undefined;
      reject(reason);
    };
    const stop = () => end(signal.reason);
    signal.addEventListener("abort", stop);
    worker.onerror = (event) => end(new Failure(event.message ? "crashed" : "offline"));
    port1.onmessage = ({ data }) => {
      signal.removeEventListener("abort", stop);
      if (data.crash) end(new Failure("crashed", { cause: data.crash }));
      else resolve(data.answer);
    };
    worker.postMessage(message, [port2]);
  });
}

/**
 * @param {Store} store
 * @param {AbortSignal} signal
 */
async function start(store, signal) {
  /** @type {Record<string, Blob | undefined>} */
  const core = {};
  for (const { file } of store.runtime.core) core[file] = await store.read(file);
  core["python_stdlib.zip"] = (await store.read(BYTECODE)) ?? core["python_stdlib.zip"];
  const [page, files] = await Promise.all([loadPage(), loadFiles()]);
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => store.keep(BYTECODE, data);
  await ask(worker, { start: { core, files, page, info: store.runtime.info } }, signal);
  return worker;
}

/**
 * Makes sure that Python is running, with the packages that provide these modules.
 * @param {string[]} modules
 * @param {Reader} reader
 */
async function provide(modules, { consent, progress, status, signal }) {
  const store = await loadStore();
  const { core, packages } = store.runtime;
  const names = store.packagesFor(modules).filter((name) => !python?.packages.has(name));
  const lacking = await store.lacking([...core, ...names.map((name) => packages[name])]);
  const total = lacking.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total) await consent(total, lacking.some((file) => core.includes(file)));
  let done = 0;
  /** @param {File[]} files */
  const download = (files) =>
    Promise.all(
      files.map((file) => store.download(file, (bytes) => progress((done += bytes), total), signal)),
    );
  // Python starts while its packages are still on their way.
  await download(lacking.filter((file) => core.includes(file)));
  const rest = download(lacking.filter((file) => !core.includes(file)));
  if (!python) status("starting");
  const starting = python ?? start(store, signal).then((worker) => (python = { worker, packages: new Set() }));
  const outcomes = await Promise.allSettled([rest, starting]);
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  const { worker, packages: added } = await starting;
  if (names.length) {
    status("starting");
    const wheels = await Promise.all(names.map((name) => store.read(packages[name].file)));
    await ask(worker, { add: wheels }, signal);
    names.forEach((name) => added.add(name));
  }
  return worker;
}

/**
 * @param {Request} request
 * @param {Reader} reader
 * @returns {Promise<Result & {versions: [string, string, string][]}>}
 */
export async function run(request, reader) {
  const [page, store] = await Promise.all([loadPage(), loadStore()]);
  // What the block needs is known from the build, unless it has been edited.
  const typed = request.edits[request.index]?.matchAll(/^\s*(?:import|from) +(\w+)/gm) ?? [];
  const modules = [...page.imports[request.index], ...[...typed].map((match) => match[1])];
  const worker = await provide(modules, reader);
  modules.push(...(await ask(worker, { prepare: request }, reader.signal)));
  for (;;) {
    await provide(modules, reader);
    reader.status("running");
    /** @type {Result} */
    const result = await ask(worker, { run: true }, reader.signal);
    // A library may import another only when it is used, as pandas does to draw.
    const more = store.packagesFor(result.missing ?? []);
    if (more.some((name) => !python?.packages.has(name))) {
      modules.push(...(result.missing ?? []));
      continue;
    }
    const { packages, builtWith } = store.runtime;
    const used = Object.keys(packages).filter((name) =>
      packages[name].imports.some((module) => modules.includes(module)),
    );
    const older = used.filter((name) => builtWith[name] !== packages[name].version);
    return { ...result, versions: older.map((n) => [n, packages[n].version, builtWith[n]]) };
  }
}
