// The page's side of the service worker: install it, and tell Python of an update.

import { ensureSnapshot } from "./snapshot.js";

const FIRST_WAIT_MS = 2_000;
const LONGEST_WAIT_MS = 3_600_000;

let registration;
let firstWorker; // Tells whether another tab has since accepted an update.
let announceUpdate = () => {};

export function onUpdate(callback) {
  announceUpdate = callback;
}

/** Tries until it succeeds: as soon as the connection returns, and after ever longer waits. */
export async function goOffline(site) {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const reconnected = new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    try {
      return await install(site);
    } catch (error) {
      console.warn("Inarow does not work offline yet:", error);
    }
    await Promise.race([reconnected, new Promise((resolve) => setTimeout(resolve, wait))]);
  }
}

async function install(site) {
  registration = await navigator.serviceWorker?.register("sw.js");
  if (!registration) return;
  const offer = () => registration.waiting && registration.active && announceUpdate();
  const watch = () => settled(registration.installing).then(offer);
  registration.onupdatefound = watch;
  watch();

  await settled(registration.active ?? registration.installing ?? registration.waiting, ["activated", "redundant"]);
  firstWorker = registration.active;
  if (!firstWorker) throw new Error("The service worker was not installed.");
  const { port1, port2 } = new MessageChannel();
  firstWorker.postMessage({ type: "check", version: site.version }, [port2]);
  const reply = await new Promise((resolve) => (port1.onmessage = resolve));
  if (reply.data !== "ready") throw new Error(reply.data);
  await ensureSnapshot(site).catch(() => {});
  document.documentElement.dataset.offline = "ready";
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
