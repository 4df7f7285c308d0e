// The page's entry point, which the build puts inside index.html. In embed.html, EMBED is true.

import { untilTouched } from "./embed.js";
import { LoadError } from "./files.js";
import { beginLoading, early, finishLoading, showFailure, showProgress } from "./loading.js";
import { applyUpdate, goOffline, onUpdate } from "./offline.js";
import { FOR_PAGE, downloadPython, mountRest, obtainAndKeep, startPython } from "./python.js";
import { keptSnapshot } from "./snapshot.js";

const START_MS = 45_000;

const site = JSON.parse(document.getElementById("site").textContent);
site.base = new URL(".", location.href).href;

function spawnWorker() {
  const worker = new Worker(site.files.worker.url, { type: "module" });
  worker.postMessage({ ...site, isPhone: matchMedia("(pointer: coarse)").matches });
  return worker;
}

/** For a script that only one screen needs. */
self.loadScript = async (name) => ({ site, ...(await import(new URL(site.files[name].url, site.base))) });

/** For a language, or the rest of our code. */
self.loadFile = async (name) => (await obtainAndKeep(site, site.files[name])).bytes;

async function withinTime(promise) {
  let watchdog;
  const late = new Promise((_, reject) => {
    watchdog = setTimeout(() => reject(new LoadError("stalled")), START_MS);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(watchdog));
}

/** The browser is slow to open its databases the first time, so it starts on that while Python does. */
async function warmUpDatabase() {
  try {
    await indexedDB.databases();
  } catch {
    // Python tells the player when storage fails.
  }
}

async function boot() {
  beginLoading();
  if (EMBED) await untilTouched();
  if (typeof WebAssembly === "undefined") throw new LoadError("wasm");
  const snapshot = keptSnapshot(site);
  if (!EMBED) warmUpDatabase();
  // Python asks again for a language that is missing, and tells the player if that fails too.
  const language = document.documentElement.lang;
  const name = `words-${language}`;
  const guess = site.files[name] && self.loadFile(name).then((bytes) => ({ language, bytes }), () => null);
  const downloads = await downloadPython(site, FOR_PAGE, showProgress);
  const pyodide = await withinTime(startPython(site, downloads, await snapshot));
  const words = await guess;
  const downloadRest = () =>
    self.loadFile("rest").then((bytes) => mountRest(pyodide, bytes)).then(() => true, () => false);
  const glue = { words, early, spawnWorker, downloadRest, finishLoading };
  if (EMBED) return pyodide.pyimport("inarow.web.embed").start(glue);
  pyodide.pyimport("inarow.web.main").start({ ...glue, onUpdate, applyUpdate });

  // The service worker comes last, to find in the cache all that the page has fetched.
  await Promise.all(Object.values(downloads).map((file) => file.kept));
  goOffline(site);
}

boot().catch((error) => {
  console.error(error);
  showFailure(error instanceof LoadError ? error.kind : "start");
});
