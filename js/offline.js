// The page's side of the service worker: install it, and tell Python of an update.

import { ensureSnapshot } from "./snapshot.js";

let registration;
let firstWorker; // Tells whether another tab has since accepted an update.
let announceUpdate = () => {};

export function onUpdate(callback) {
  announceUpdate = callback;
}

export async function goOffline(site) {
  registration = await navigator.serviceWorker?.register("sw.js");
  if (!registration) return;
  const offer = () => registration.waiting && registration.active && announceUpdate();
  const watch = () => settled(registration.installing).then(offer);
  registration.addEventListener("updatefound", watch);
  watch();

  const { port1, port2 } = new MessageChannel();
  port1.onmessage = async () => {
    await ensureSnapshot(site).catch(() => {});
    document.documentElement.dataset.offline = "ready";
  };
  await settled(registration.active ?? registration.installing, ["activated", "redundant"]);
  firstWorker = registration.active;
  firstWorker?.postMessage({ type: "check", version: site.version }, [port2]);
}

/** Let the newest version take over. Resolves to whether a reload would now bring it. */
export async function applyUpdate() {
  if (!registration?.waiting) {
    await registration?.update().catch(() => {});
    await settled(registration?.installing);
  }
  const waiting = registration?.waiting;
  if (!waiting) return Boolean(firstWorker) && registration.active !== firstWorker;
  waiting.postMessage({ type: "take-over" });
  await settled(waiting, ["activated", "redundant"]);
  return true;
}

function settled(worker, states = ["installed", "redundant"]) {
  return new Promise((resolve) => {
    const check = () => (!worker || states.includes(worker.state)) && resolve();
    worker?.addEventListener("statechange", check);
    check();
  });
}
