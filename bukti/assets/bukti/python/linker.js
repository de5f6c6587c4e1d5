// Spares Emscripten's dynamic linker work that is a third of scikit-learn's import.
// It reaches into the runtime, which is safe only because that is pinned to its very bytes.

/**
 * @param {any} pyodide
 * @returns {() => void} To call before each extension is loaded.
 */
export function hastenLinker(pyodide) {
  // It tells a constant from a variable by catching an error, and each would record its stack.
  Object.assign(Error, { stackTraceLimit: 0 });
  // After each extension it looks through its own table's symbols for those still undefined.
  const table = pyodide._module.GOT;
  const settled = Object.create(null);
  Object.setPrototypeOf(table, settled);
  return () => {
    for (const name of Object.keys(table)) {
      if (table[name].value === -1) continue;
      settled[name] = table[name];
      delete table[name];
    }
  };
}
