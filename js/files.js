// Gets the site's files, checked against the hashes that the build recorded.
// A file is {url, size, sha256, type, cache}. One that also has `packed` is downloaded as that many
// bytes from URL.xz, and kept unpacked. The page, the worker and the service worker share the
// caches, so whichever needs a file first is the only one to download it.

import { XzReadableStream } from "xz-decompress";

const STALL_MS = 15_000;

/** `kind` names one of the messages in index.html. */
export class LoadError extends Error {
  constructor(kind, cause) {
    super(kind, { cause });
    this.kind = kind;
  }
}

/** Several copies of Inarow, and other projects, may share one origin. */
export const cachePrefix = (base) => `inarow:${new URL(base).pathname}:`;

export const asResponse = (file, bytes) =>
  new Response(bytes, { headers: { "Content-Type": file.type } });

/** The file's bytes from any of our caches, or else from the network. Progress runs from 0 to 1. */
export async function obtain(base, file, onProgress = () => {}) {
  const url = new URL(file.url, base);
  const bytes = (await fromCache(url, file)) ?? (await fromNetwork(base, file, onProgress));
  onProgress(1);
  return bytes;
}

/** The cached response, as it is. */
export function kept(base, file) {
  return caches.match(new URL(file.url, base), { cacheName: cachePrefix(base) + file.cache });
}

/** The cached response, if it is there and undamaged. */
export async function keptIntact(base, file) {
  const response = await kept(base, file);
  const bytes = response && new Uint8Array(await response.arrayBuffer());
  return bytes && (await isIntact(bytes, file)) ? asResponse(file, bytes) : null;
}

export async function keep(base, file, bytes) {
  const cache = await caches.open(cachePrefix(base) + file.cache);
  await cache.put(new URL(file.url, base), asResponse(file, bytes));
}

/** As Promise.all, but a failure waits for the others, so that what they download is not lost. */
export async function allFinished(promises) {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

async function fromCache(url, file) {
  try {
    for (const name of await caches.keys()) {
      const response = name.startsWith("inarow:") && (await caches.match(url, { cacheName: name }));
      if (!response) continue;
      const bytes = new Uint8Array(await response.arrayBuffer());
      if (await isIntact(bytes, file)) return bytes;
      // In another version's cache, a file that differs is not damaged.
      if (name.endsWith(file.cache)) await (await caches.open(name)).delete(url);
    }
  } catch {
    // Caches are missing on plain http, and throw where storage is blocked.
  }
  return null;
}

async function fromNetwork(base, file, onProgress) {
  // The second try goes past the HTTP cache, which may hold a broken or an older copy.
  for (const cache of ["default", "reload"]) {
    const bytes = await download(base, file, cache, onProgress);
    if (bytes && (await isIntact(bytes, file))) return bytes;
  }
  throw new LoadError("download", `${file.url} is damaged`);
}

/** Where the start of a file is kept when its download breaks off. Each call may reject. */
function partOf(base, file) {
  const part = { ...file, url: `${file.url}.part` };
  return {
    read: async () => new Uint8Array(await (await kept(base, part)).arrayBuffer()),
    write: async (blob) => keep(base, part, blob),
    remove: async () => (await caches.open(cachePrefix(base) + file.cache)).delete(new URL(part.url, base)),
  };
}

/** Goes on from where an earlier try broke off. Resolves to null if the file cannot be unpacked. */
async function download(base, file, cache, onProgress) {
  const url = new URL(file.packed ? `${file.url}.xz` : file.url, base);
  const part = partOf(base, file);
  const start = await part.read().catch(() => null);
  const headers = start ? { Range: `bytes=${start.length}-` } : {};
  const stall = new AbortController();
  let watchdog;
  const feedWatchdog = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stall.abort(), STALL_MS);
  };
  const chunks = [];
  let received = 0;
  const transform = (chunk, output) => {
    feedWatchdog();
    onProgress((received += chunk.length) / (file.packed ?? file.size));
    chunks.push(chunk);
    output.enqueue(chunk);
  };
  // Files are unpacked one at a time. The others must go on arriving, or they would seem to stall.
  const { writable, readable } = new TransformStream({ transform }, {}, { highWaterMark: Infinity });
  try {
    feedWatchdog();
    const response = await fetch(url, { cache, headers, signal: stall.signal });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const bytes = readAll(file.packed ? new XzReadableStream(readable) : readable).catch(() => null);
    // A server may ignore the range, and send the whole file.
    if (response.status === 206) await new Response(start).body.pipeTo(writable, { preventClose: true });
    await response.body.pipeTo(writable);
    if (start) await part.remove().catch(() => {});
    return bytes;
  } catch (error) {
    // Only a packed file is resumed: a server would send the end of any other without gzip.
    if (received && received < file.packed) await part.write(new Blob(chunks)).catch(() => {});
    throw new LoadError(stall.signal.aborted ? "stalled" : "download", error);
  } finally {
    clearTimeout(watchdog);
  }
}

async function readAll(stream) {
  const chunks = [];
  await stream.pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function isIntact(bytes, file) {
  if (bytes.length !== file.size) return false;
  if (!crypto.subtle) return true; // Plain http: the size is all that can be checked.
  return (await sha256(bytes)) === file.sha256;
}

export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
