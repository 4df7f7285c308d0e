// Takes out of Pyodide what neither we nor a bot can use. Its numbers fit one build of Pyodide
// only, so tools/site/runtime.py checks the hash first.
// usage: node trim_pyodide.mjs STOCK_FOLDER OUTPUT_FOLDER
//
// No function is deleted by hand. This removes unused exports, and Binaryen then deletes whatever
// cannot be reached.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";
import { transformSync } from "esbuild";

const FEATURES = "MutableGlobals NontrappingFPToInt BulkMemory BulkMemoryOpt SignExt ExceptionHandling ReferenceTypes";
const FOR_THE_ENGINE = /^(_?Py(?!Init_)|mem|str|vsnprintf)/;

const range = (length) => Array.from({ length }, (_, index) => index);

/** Emscripten declares a variable for each export, and then has one function that sets them all. */
function splitScript(script) {
  const parts = /^(.*)var ([\w,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}(.*)$/s.exec(script);
  return { before: parts[1], variables: parts[2].split(","), assignments: parts[3].split(";"), after: parts[4] };
}

const [stock, output] = process.argv.slice(2);
const read = (name, encoding) => readFileSync(join(stock, name), encoding);

// 1. An export stays if a script names it, or if the engine may import it.
const { before, variables, assignments, after } = splitScript(read("pyodide.asm.mjs", "utf8"));
const words = new Set([before, after, read("pyodide.mjs", "utf8")].join().match(/\w+/g));
const isWanted = (name) => words.has(name) || words.has(`_${name}`) || FOR_THE_ENGINE.test(name);

// 2. The WebAssembly. With no feature beyond those that it has, the same browsers can run it.
const features = FEATURES.split(" ").reduce((all, name) => all | binaryen.Features[name], 0);
const module = binaryen.readBinary(read("pyodide.asm.wasm"), features);
const exports = range(module.getNumExports()).map((index) => binaryen.getExportInfo(module.getExportByIndex(index)));
for (const { name, kind } of exports) {
  if (kind !== binaryen.ExternalTag && !isWanted(name)) module.removeExport(name);
}
module.runPasses(["remove-unused-module-elements"]);
if (!module.validate()) throw new Error("The trimmed module is not valid.");
binaryen.setGenerateStackIR(true);
binaryen.setOptimizeStackIR(true);
writeFileSync(join(output, "pyodide.asm.wasm"), module.emitBinary());

// 3. Its script. Those exports that only the engine wants need no variable.
const targets = (assignment) => assignment.match(/\w+(?=("\])?=)/g);
const kept = assignments.filter((assignment) => targets(assignment).some((name) => words.has(name)));
const declared = [...new Set(kept.flatMap(targets))].filter((name) => variables.includes(name));
const script = `${before}var ${declared};function assignWasmExports(wasmExports){${kept.join(";")}}${after}`;
writeFileSync(join(output, "pyodide.asm.mjs"), transformSync(script, { minify: true, target: "es2022" }).code);
