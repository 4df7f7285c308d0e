// Takes out of Pyodide what neither we nor a bot can use. Its numbers fit one build of Pyodide
// only, so tools/site/runtime.py checks the hash first.
// usage: node trim_pyodide.mjs STOCK_FOLDER OUTPUT_FOLDER
//
// No function is deleted by hand. This removes the ways in, which are exports, built-in modules and
// slots of the function table, and Binaryen then deletes whatever cannot be reached.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";
import { transformSync } from "esbuild";

// The linker keeps the functions of each C file together, and also the slots of those whose address
// it takes. Both ranges are inclusive. A slot is emptied only if it and its function are both listed
// here, since identical functions were merged: one of these may also serve a module that stays.
const UNUSED = [
  { modules: "_ctypes _posixsubprocess _bz2", functions: [5240, 5475], slots: [2235, 2444] },
  { modules: "_hmac _sqlite3 _lzma _zstd", functions: [5513, 5830], slots: [2476, 2688] },
  { modules: "_remote_debugging", functions: [6233, 6257], slots: [3026, 3038] },
  { modules: "_zoneinfo", functions: [6364, 6391], slots: [3151, 3170] },
  { modules: "_elementtree", functions: [6864, 6963], slots: [3691, 3771] },
  {
    modules: `xxsubtype _xxtestfuzz _testbuffer _testinternalcapi _testcapi _testlimitedcapi
      _testclinic _testclinic_limited`,
    functions: [7271, 8504],
    slots: [4072, 5324],
  },
  // The libraries behind those modules: liblzma, SQLite, Zstandard and bzip2.
  { modules: "", functions: [10185, 12997], slots: [6623, 7652] },
];
// Large tables that only deleted code reads, each from its address to the next one's. The tables of
// Python's codecs all stay, since a codec without its table garbles text and raises nothing.
const UNUSED_DATA = {
  "the C library's iconv": [2_823_168, 2_962_526],
  "the C++ library's to_chars": [3_017_344, 3_132_160],
};
const IMPORTED_FUNCTIONS = 268; // Binaryen numbers the others from zero.
const INITTAB = 3_582_432; // CPython's list of built-in modules: a name and a slot for each.
const FEATURES = "MutableGlobals NontrappingFPToInt BulkMemory BulkMemoryOpt SignExt ExceptionHandling ReferenceTypes";
const THEIR_EXPORTS = /^(PyInit_|lzma_|sqlite3|ZSTD|ZDICT_|COVER_|FSE_|HUF_|HIST_|POOL_|BZ2_|div)/;
const FOR_THE_ENGINE = /^(_?Py(?!Init_)|mem|str|vsnprintf)/;

const range = (length) => Array.from({ length }, (_, index) => index);
const isUnused = (kind, number) => UNUSED.some(({ [kind]: [first, last] }) => first <= number && number <= last);

/** Returns the module's initial memory, as one array. */
function readMemory(module) {
  const segments = range(module.getNumDataSegments()).map((index) =>
    module.getDataSegmentInfo(module.getDataSegmentByIndex(index)),
  );
  const memory = Buffer.alloc(segments.at(-1).offset + segments.at(-1).data.byteLength);
  for (const { offset, data } of segments) memory.set(new Uint8Array(data), offset);
  return memory;
}

/** One segment with its zeros packs smaller than thousands without them. */
function writeMemory(module, memory) {
  const { initial, max } = module.getMemoryInfo();
  const segment = { offset: module.i32.const(0), data: memory, passive: false };
  module.setMemory(initial, max, null, [segment]);
}

/** Importing them then raises ModuleNotFoundError. Returns the slots of their init functions. */
function unlistModules(memory) {
  const unused = UNUSED.flatMap(({ modules }) => modules.split(/\s+/));
  const slots = [];
  let [from, to] = [INITTAB, INITTAB];
  for (let name; (name = memory.readUInt32LE(from)); from += 8) {
    if (unused.includes(memory.toString("ascii", name, memory.indexOf(0, name)))) {
      slots.push(memory.readUInt32LE(from + 4));
    } else {
      to += memory.copy(memory, to, from, from + 8);
    }
  }
  memory.fill(0, to, from);
  return slots;
}

/** Every slot keeps its number, because code and data hold such numbers as plain integers. */
function emptySlots(module, exports, initSlots) {
  // Any C file can take the address of a public function, such as one of the C library's.
  const shared = new Set(exports.filter(({ name }) => !THEIR_EXPORTS.test(name)).map(({ value }) => value));
  const { name, table, data } = binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));
  module.addFunction("removed", binaryen.none, binaryen.none, [], module.unreachable());
  const functions = data.map((func, index) => {
    const slot = index + 1;
    const isTheirs = isUnused("slots", slot) && isUnused("functions", IMPORTED_FUNCTIONS + Number(func));
    return initSlots.includes(slot) || (isTheirs && !shared.has(func)) ? "removed" : func;
  });
  module.removeElementSegment(name);
  module.addActiveElementSegment(table, name, functions, module.i32.const(1));
}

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
const memory = readMemory(module);
emptySlots(module, exports, unlistModules(memory));
for (const [start, end] of Object.values(UNUSED_DATA)) memory.fill(0, start, end);
writeMemory(module, memory);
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
