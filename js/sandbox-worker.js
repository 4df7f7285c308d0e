// The worker that runs a bot. js/sandbox.js joins it to Pyodide's two scripts, which are SCRIPTS.

import { startFromMemory } from "./python.js";

const MAX_MEMORY = 512 << 20;
const MAX_FILES = 32 << 20;
const PAGE = 1 << 16;

const post = self.postMessage.bind(self);

async function isIsolated() {
  const leaks = [
    () => indexedDB.open("inarow:probe"),
    // WebKit does not refuse an opaque origin, but gives it empty caches of its own.
    async () => (await caches.keys()).length,
    // The policy forbids making a function from text, so this shows whether it was inherited.
    () => new Function(""),
  ];
  const found = await Promise.allSettled(leaks.map(async (leak) => leak()));
  return self.origin === "null" && !found.some(({ value }) => value);
}

/** Past these limits Python raises an error, where the browser would close the whole tab. */
function limitMemory({ FS, ERRNO_CODES }) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE > MAX_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
  const { write } = FS;
  let written = 0;
  FS.write = (stream, buffer, offset, length, ...rest) => {
    if ((written += length) > MAX_FILES) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    return write(stream, buffer, offset, length, ...rest);
  };
}

/** Python polls this buffer for signals, so it can interrupt a bot with no help from the page. */
function makeAlarm(pyodide) {
  const SIGINT = 2;
  let deadline = Infinity;
  let polls = 0;
  pyodide.setInterruptBuffer({
    get 0() {
      if (++polls % 16 || performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_) {},
  });
  return (seconds) => void (deadline = seconds ? performance.now() + 1000 * seconds : Infinity);
}

async function start({ site, downloads, snapshot }) {
  const isolated = await isIsolated();
  const options = { jsglobals: Object.create(null), stdout() {}, stderr() {} };
  const load = (more) => startFromMemory(site, downloads, SCRIPTS, { ...options, ...more });
  const pyodide = await (snapshot ? load({ _loadSnapshot: snapshot }).catch(() => load()) : load());
  const { bots, engine, weights } = downloads;
  const answer = pyodide.pyimport("inarow.worker.sandbox").start(bots.bytes, engine.bytes, weights.bytes, makeAlarm(pyodide));
  limitMemory(pyodide);
  self.Worker = self.postMessage = undefined;
  self.onmessage = ({ data }) => post(answer(data));
  post(isolated ? "isolated" : "exposed");
}

// A rejected promise does not reach the page's error handler, but a reported error does.
self.onmessage = ({ data }) => start(data).catch((error) => self.reportError(error));
