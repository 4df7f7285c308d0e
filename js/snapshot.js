// Python's memory just after it has started, made once on this device so that later visits skip
// the start. Pyodide calls this a private feature, so nothing may depend on its being there.

import { cachePrefix, sha256 } from "./files.js";

const CHECKSUM = "X-Checksum";
const PAGE = 1 << 16;
const url = (site) => new URL("snapshot", site.base);
const cacheName = (site) => cachePrefix(site.base) + site.files.app.cache;
const find = (site) => caches.match(url(site), { cacheName: cacheName(site) });

/** Most of the memory is zeros. This gives its length, the other pages' offsets, and those pages. */
function withoutZeros(memory) {
  const page = (offset) => memory.subarray(offset, offset + PAGE);
  const all = Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, index) => index * PAGE);
  const offsets = all.filter((offset) => page(offset).some(Boolean));
  return new Blob([Uint32Array.of(memory.length, offsets.length, ...offsets), ...offsets.map(page)]);
}

function withZeros(buffer) {
  const [length, count] = new Uint32Array(buffer, 0, 2);
  const memory = new Uint8Array(length);
  const pages = new Uint8Array(buffer, 8 + 4 * count);
  new Uint32Array(buffer, 8, count).forEach((offset, index) => {
    memory.set(pages.subarray(index * PAGE, (index + 1) * PAGE), offset);
  });
  return memory;
}

/** Its bytes, or null. A damaged one would crash Python in any way at all. */
export async function keptSnapshot(site) {
  try {
    const response = await find(site);
    if (!response) return null;
    const buffer = await response.arrayBuffer();
    if ((await sha256(buffer)) === response.headers.get(CHECKSUM)) return withZeros(buffer);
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
  const bytes = await withoutZeros(pyodide.makeMemorySnapshot()).arrayBuffer();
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
