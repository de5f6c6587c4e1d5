// Pyodide, away from the page's thread. It is handed every file, and fetches none.
import { hastenLinker } from "./linker.js";

const SITE_PACKAGES = "/lib/python3.14/site-packages";

/** @type {any} */
let pyodide;
/** @type {any} */
let wheels;
/** @type {any} */
let session;
let wheelCount = 0;
let isSaving = false;

/** @param {Blob} blob */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @param {Blob} blob */
const importBlob = (blob) =>
  import(URL.createObjectURL(new Blob([blob], { type: "text/javascript" })));

/**
 * @param {string} path
 * @param {Blob} blob
 */
async function write(path, blob) {
  pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")) || "/");
  pyodide.FS.writeFile(path, await bytesOf(blob), { canOwn: true });
}

/** In small pieces, so that a run never has to wait for it. */
async function saveBytecode() {
  if (isSaving) return;
  isSaving = true;
  let pause = performance.now();
  for (const path of wheels.bytecode()) {
    if (path) postMessage(new Blob([pyodide.FS.readFile(path)]));
    if (performance.now() - pause > 20) {
      await new Promise((resume) => setTimeout(resume));
      pause = performance.now();
    }
  }
  isSaving = false;
}

/** @type {Record<string, (given: any) => unknown>} */
const tasks = {
  /** @param {{core: Record<string, Blob>, files: Record<string, Blob>, page: object, info: object}} _ */
  async start({ core, files, page, info }) {
    const network = fetch;
    const indexURL = new URL("runtime/", import.meta.url).href;
    const headers = { "Content-Type": "application/wasm" };
    globalThis.fetch = async (url) => new Response(core[`${url}`.slice(indexURL.length)], { headers });
    const [loader, module] = await Promise.all(
      ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importBlob(core[name])),
    );
    pyodide = await loader.loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      createPyodideModule: module.default,
      lockFileContents: { info, packages: {} },
      env: {
        COLUMNS: "80",
        MPLBACKEND: "agg",
        MATPLOTLIBRC: `${SITE_PACKAGES}/bukti/run/matplotlibrc`,
        PYTHONHASHSEED: "0",
      },
    });
    globalThis.fetch = network;
    const { "/runner.zip": runner, ...data } = files;
    pyodide.unpackArchive(await bytesOf(runner), "zip", { extractDir: SITE_PACKAGES });
    for (const [name, blob] of Object.entries(data)) await write(`${pyodide.FS.cwd()}/${name}`, blob);
    wheels = pyodide.pyimport("bukti.browser.wheels").Wheels(hastenLinker(pyodide));
    session = pyodide.pyimport("bukti.browser.session").Session(JSON.stringify(page));
  },

  /** @param {Blob[]} blobs */
  async add(blobs) {
    for (const blob of blobs) {
      const path = `/wheels/${wheelCount++}.whl`;
      await write(path, blob);
      wheels.add(path);
    }
  },

  prepare: (request) => JSON.parse(session.prepare(JSON.stringify(request))),

  run() {
    wheels.missed.clear();
    const result = JSON.parse(session.run());
    setTimeout(saveBytecode, 300);
    return { ...result, missing: result.error?.isImport ? [...wheels.missed] : [] };
  },
};

onmessage = async ({ data, ports }) => {
  const [[name, given]] = Object.entries(data);
  try {
    ports[0].postMessage({ answer: await tasks[name](given) });
  } catch (error) {
    ports[0].postMessage({ crash: `${error}` });
  }
};
