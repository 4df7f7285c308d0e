// Python's memory just after it has started, made once on this device so that later visits skip
// the start. Pyodide calls this a private feature, so nothing may depend on its being there.

import { cachePrefix, sha256 } from "./files.js";

const CHECKSUM = "X-Checksum";
const url = (site) => new URL("snapshot", site.base);
const cacheName = (site) => cachePrefix(site.base) + site.files.app.cache;
const find = (site) => caches.match(url(site), { cacheName: cacheName(site) });

/** Its bytes, or null. A damaged one would crash Python in any way at all. */
export async function keptSnapshot(site) {
  try {
    const response = await find(site);
    const bytes = response && new Uint8Array(await response.arrayBuffer());
    if (!bytes || (await sha256(bytes)) === response.headers.get(CHECKSUM)) return bytes ?? null;
    await forgetSnapshot(site);
  } catch {
    // Caches are missing on plain http, and throw where storage is blocked.
  }
  return null;
}

export async function forgetSnapshot(site) {
  await (await caches.open(cacheName(site))).delete(url(site));
}

/** In a worker, with a Pyodide that was started for this. */
export async function keepSnapshot(site, pyodide) {
  pyodide.runPython(`
    import inarow.app.controller, inarow.app.routing.history, inarow.screens.play.presets
    import inarow.app.files.keeping, inarow.app.frame.typed, inarow.mounting, inarow.web.drawings
  `);
  const bytes = pyodide.makeMemorySnapshot();
  const response = new Response(bytes, { headers: { [CHECKSUM]: await sha256(bytes) } });
  await (await caches.open(cacheName(site))).put(url(site), response);
}

/** In the page. Resolves once a worker has made it, or has failed to. */
export async function ensureSnapshot(site) {
  if (await find(site)) return;
  const worker = new Worker(site.files.worker.url, { type: "module" });
  worker.postMessage({ ...site, snapshotOnly: true });
  await new Promise((resolve) => (worker.onmessage = worker.onerror = resolve));
  worker.terminate();
}
