// Runs a Python script in Pyodide under Node, with two folders mounted at /in and /out.
// usage: node in_pyodide.mjs SCRIPT IN OUT [STDLIB_ZIP]

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, input, output, stdLibURL] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/in", input);
pyodide.mountNodeFS("/out", output);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
