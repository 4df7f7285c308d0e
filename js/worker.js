// The worker's entry point. The first message describes the site; the rest are for Python.

import { FOR_PAGE, downloadPython, mountRest, obtainAndKeep, startPython } from "./python.js";
import { keepSnapshot, keptSnapshot } from "./snapshot.js";

const IDLE_MILLISECONDS = 20_000; // After so long with no work, the spare workers are ended.

/** Further copies of this worker. They only save time, so one that fails is ignored. */
function spareWorkers(site, onMessage) {
  const workers = new Map();
  return {
    cores: self.Worker ? (navigator.hardwareConcurrency ?? 1) : 1,
    isPhone: site.isPhone,
    start(number) {
      const worker = new Worker(self.location.href, { type: "module" });
      worker.onmessage = ({ data }) => workers.has(number) && onMessage(number, data);
      worker.onerror = (event) => event.preventDefault();
      worker.postMessage(site);
      workers.set(number, worker);
    },
    post: (number, bytes) => workers.get(number).postMessage(bytes.toJs()),
    stop(number) {
      workers.get(number).terminate();
      workers.delete(number);
    },
  };
}

async function start(site) {
  // The page has fetched Python, so it can start while the other files are on their way.
  const python = Promise.all([downloadPython(site, FOR_PAGE), keptSnapshot(site)]);
  const [pyodide, rest, engine, weights] = await Promise.all([
    python.then((files) => startPython(site, ...files)),
    ...["rest", "engine", "weights"].map((name) => obtainAndKeep(site, site.files[name])),
  ]);
  mountRest(pyodide, rest.bytes);
  const post = (bytes) => {
    // A reply may hold a large library, so its buffer is transferred, which saves two copies.
    const copy = bytes.toJs();
    self.postMessage(copy, [copy.buffer]);
  };
  const spare = spareWorkers(site, (number, data) => scheduler.receive_from_spare(number, data));
  const main = pyodide.pyimport("inarow.worker.main");
  const scheduler = main.Worker(engine.bytes, weights.bytes, post, spare);

  // Work comes in slices. A message to ourselves lets the page's messages in between them,
  // and unlike a timer it is not slowed down in a background tab.
  const { port1, port2 } = new MessageChannel();
  let scheduled = false;
  let idle;
  const schedule = () => {
    if (!scheduled) port2.postMessage(null);
    scheduled = true;
  };
  port1.onmessage = () => {
    scheduled = false;
    clearTimeout(idle);
    if (scheduler.work()) schedule();
    else idle = setTimeout(() => scheduler.rest(), IDLE_MILLISECONDS);
  };
  const loadChardet = async () => scheduler.load_chardet((await obtainAndKeep(site, site.files.chardet)).bytes);
  let chardet;
  self.onmessage = ({ data }) => {
    if (scheduler.receive(data)) chardet ??= loadChardet().catch((error) => self.reportError(error));
    schedule();
  };
}

async function makeSnapshot(site) {
  // Without one, the next start is only slower.
  const make = async () => keepSnapshot(site, await startPython(site, await downloadPython(site, FOR_PAGE)));
  await make().catch((error) => console.warn(error));
  self.postMessage(null);
}

// A rejected promise does not reach the page's error handler, but a reported error does.
self.onmessage = ({ data }) =>
  (data.snapshotOnly ? makeSnapshot : start)(data).catch((error) => self.reportError(error));
