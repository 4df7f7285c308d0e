// Runs a Python script in Pyodide under Node, with two folders mounted at /in and /out.
// usage: node in_pyodide.mjs PYODIDE_FOLDER SCRIPT IN OUT [STDLIB_ZIP]

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [indexURL, script, input, output, stdLibURL] = process.argv.slice(2);
// Tracebacks keep their line numbers, but not their columns.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
pyodide.mountNodeFS("/in", input);
pyodide.mountNodeFS("/out", output);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
