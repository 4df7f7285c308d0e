// Starts Pyodide with our code on its path. The page and the worker each run one.

import { LoadError, allFinished, asResponse, keep, kept, obtain } from "./files.js";
import { forgetSnapshot } from "./snapshot.js";

// The smaller archives come before the wasm, so that they are also unpacked before it.
export const FOR_PAGE = ["app", "stdlib", "wasm", "loader", "runtime"];
const FOR_WORKER = [...FOR_PAGE, "rest"];
const SCRIPTS = ["loader", "runtime"];
const GZIP_RATIO = 5; // About how much the server shrinks a script.

const urlOf = (site, name) => new URL(site.files[name].url, site.base).href;

/** The file's bytes. It is also put by for offline use, where the browser allows. */
export async function obtainAndKeep(site, file, onProgress) {
  const bytes = await obtain(site.base, file, onProgress);
  const putBy = async () => (await kept(site.base, file)) || keep(site.base, file, bytes);
  return { bytes, kept: putBy().catch(() => {}) };
}

/** Pyodide waits for ever on a broken download, so it is given only files already checked. */
export async function downloadPython(site, names = FOR_WORKER, onProgress = () => {}) {
  const weight = (name) => site.files[name].packed ?? site.files[name].size / GZIP_RATIO;
  const total = names.reduce((sum, name) => sum + weight(name), 0);
  const received = {};
  const one = async (name) => {
    const file = await obtainAndKeep(site, site.files[name], (share) => {
      received[name] = share * weight(name);
      onProgress(Object.values(received).reduce((a, b) => a + b) / total);
    });
    // These run while the larger files arrive. `load` imports them again, and reports a failure.
    if (SCRIPTS.includes(name)) import(urlOf(site, name)).catch(() => {});
    return [name, file];
  };
  return Object.fromEntries(await allFinished(names.map(one)));
}

export async function startPython(site, downloads, snapshot) {
  if (snapshot) {
    try {
      return await load(site, downloads, { _loadSnapshot: snapshot });
    } catch {
      await forgetSnapshot(site);
    }
  }
  return load(site, downloads, { _makeSnapshot: site.snapshotOnly });
}

async function load(site, downloads, options) {
  const scripts = await Promise.all(SCRIPTS.map((name) => import(urlOf(site, name)))).catch(
    (error) => Promise.reject(new LoadError("download", error)),
  );
  return startFromMemory(site, downloads, scripts, options);
}

export async function startFromMemory(site, downloads, [loader, runtime], options) {
  const url = (name) => urlOf(site, name);

  // Pyodide takes these two by URL only, so answer its two requests from memory.
  const realFetch = self.fetch;
  self.fetch = async (wanted, ...rest) => {
    const name = ["wasm", "stdlib"].find((name) => url(name) === String(wanted));
    return name ? asResponse(site.files[name], downloads[name].bytes) : realFetch(wanted, ...rest);
  };
  try {
    const pyodide = await loader.loadPyodide({
      ...options,
      indexURL: new URL(".", url("wasm")).href,
      stdLibURL: url("stdlib"),
      createPyodideModule: runtime.default,
      lockFileContents: site.lock,
      env: { PYTHONPATH: "/app.zip" },
      fsInit: async (FS) => FS.writeFile("/app.zip", downloads.app.bytes),
    });
    if (downloads.rest) mountRest(pyodide, downloads.rest.bytes);
    return pyodide;
  } finally {
    self.fetch = realFetch;
  }
}

/** Lets Python import the code that the first move does not need. */
export function mountRest(pyodide, bytes) {
  pyodide.FS.writeFile("/rest.zip", bytes);
  pyodide.runPython('import inarow.mounting; inarow.mounting.mount("/rest.zip")');
}
