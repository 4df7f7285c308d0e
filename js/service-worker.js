// Serves one whole version of the site from the cache. The build defines SITE.

import { allFinished, cachePrefix, keep, keptIntact, obtain } from "./files.js";

const base = self.registration.scope;
const files = new Map(SITE.files.map((file) => [new URL(file.url, base).href, file]));
files.set(`${base}index.html`, files.get(base));

async function fill() {
  const one = async (file) =>
    (await keptIntact(base, file)) || keep(base, file, await obtain(base, file));
  // On a first visit the player is waiting for the computer, so its files get the whole connection.
  const isUrgent = (file) => /^(worker|rest|engine|weights)-/.test(file.url);
  const urgent = SITE.files.filter(isUrgent).map(one);
  await Promise.allSettled(urgent);
  await allFinished([...urgent, ...SITE.files.filter((file) => !isUrgent(file)).map(one)]);
}

/** Older versions stay for as long as a tab may be running one, or a newer one is on its way. */
async function tidy(pageVersion) {
  const tabs = await self.clients.matchAll({ type: "window" });
  const { installing, waiting } = self.registration;
  if (pageVersion !== SITE.version || tabs.length > 1 || installing || waiting) return;
  const current = SITE.files.map((file) => cachePrefix(base) + file.cache);
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix(base)) && !current.includes(name)) await caches.delete(name);
  }
}

async function answer(request, file) {
  const cached = await (file ? keptIntact(base, file) : caches.match(request)).catch(() => null);
  return cached ?? fetch(request);
}

// A version is installed whole or not at all, and then waits until the player accepts it.
self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const { data, ports } = event;
  if (data.type === "take-over") self.skipWaiting();
  if (data.type === "check") {
    const check = fill().then(() => tidy(data.version));
    event.waitUntil(check.then(() => "ready", String).then((reply) => ports[0].postMessage(reply)));
  }
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  // A reload of the HTTP cache is how a damaged file gets replaced, so it must go out.
  const replacing = request.cache === "reload" && request.mode !== "navigate";
  if (request.method !== "GET" || !url.href.startsWith(base) || replacing) return;
  event.respondWith(answer(request, files.get(url.origin + url.pathname)));
});
