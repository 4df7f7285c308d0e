import { fileURLToPath } from "node:url";

import js from "@eslint/js";
import { defineConfig, globalIgnores, includeIgnoreFile } from "eslint/config";
import globals from "globals";

/** The files that are older than this check. Never add to the list. */
export const EXEMPT = [
  "js/boot.js",
  "js/editor.js",
  "js/embed.js",
  "js/files.js",
  "js/loading.js",
  "js/offline.js",
  "js/picture.js",
  "js/python.js",
  "js/sandbox-worker.js",
  "js/sandbox.js",
  "js/seal.js",
  "js/service-worker.js",
  "js/snapshot.js",
  "js/worker.js",
  "tools/benchmarks/bench_worker.js",
  "tools/site/in_pyodide.mjs",
];

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL(".gitignore", import.meta.url))),
  globalIgnores(EXEMPT),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // A script declares what the build defines for it, such as EMBED, in a `global` comment.
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
);
