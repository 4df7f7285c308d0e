// Starts the worker that runs a bot. The build defines WORKER, which is js/sandbox-worker.js.
//
// A worker made from a data: URL has an opaque origin, so storage refuses it. It also inherits the
// page's content security policy, which keeps it from other origins. It cannot fetch our files
// either, so Pyodide's scripts are joined to its own and all else is posted to it.

import { downloadPython, obtainAndKeep } from "./python.js";
import { keptSnapshot } from "./snapshot.js";

const LONGEST_MESSAGE = 500_000;

let address; // It is over a megabyte long, so it is made only once.

function workerAddress({ runtime, loader }) {
  const text = (file) => new TextDecoder().decode(file.bytes);
  const loadPyodide = text(loader).match(/(\w+) as loadPyodide\b/)[1];
  const createModule = text(runtime).match(/export default (\w+)/)[1];
  const source = `${text(runtime)}\n${text(loader).replace(/\/\/# source.*/, "")}
    ((SCRIPTS) => {${WORKER}})([{ loadPyodide: ${loadPyodide} }, { default: ${createModule} }]);
    //# sourceURL=sandbox-worker.js`;
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([source], { type: "text/javascript" }));
  });
}

async function gather(site) {
  const more = ["bots", "engine", "weights"].map(async (name) => [name, await obtainAndKeep(site, site.files[name])]);
  const [python, snapshot, ...rest] = await Promise.all([downloadPython(site), keptSnapshot(site), ...more]);
  address ??= await workerAddress(python);
  const files = [...Object.entries(python), ...rest].map(([name, { bytes }]) => [name, { bytes }]);
  return { site, snapshot, downloads: Object.fromEntries(files) };
}

export function spawnSandbox(site, onMessage, onDeath) {
  let worker;
  let stopped = false;
  const stop = () => {
    stopped = true;
    worker?.terminate();
  };
  const die = () => stopped || (stop(), onDeath());
  const start = (parcel) => {
    if (stopped) return;
    worker = new Worker(address, { type: "module" });
    worker.onerror = worker.onmessageerror = (event) => (event.preventDefault(), die());
    worker.onmessage = ({ data }) => {
      if (typeof data !== "string" || data.length > LONGEST_MESSAGE) die();
      if (!stopped) onMessage(data);
    };
    const buffers = [parcel.snapshot, ...Object.values(parcel.downloads).map((file) => file.bytes)];
    worker.postMessage(parcel, buffers.filter(Boolean).map((bytes) => bytes.buffer));
  };
  gather(site).then(start).catch(die);
  return { stop, send: (line) => worker.postMessage(line) };
}
