// The worker that runs a bot. js/sandbox.js joins it to Pyodide's two scripts, which are SCRIPTS.

import { startFromMemory } from "./python.js";
import { SealError, lowerMemoryLimit, prepareSeal } from "./seal.js";

const DEVICE_MAJOR = 90; // Any number that Emscripten's own devices do not have.
const LONGEST_WRITE = 1 << 20;
const SHORTEST_HEARTBEAT = 200; // Milliseconds. However often a bot writes one, it cannot flood the page.
const START = `
def start(*archives):
    global serve
    from inarow.worker import sandbox
    serve = sandbox.start(*(archive.to_bytes() for archive in archives))
    return sandbox.BROKEN_SEAL
start`;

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

/** A file whose reader is a function. It is how Python is heard once it has been sealed. */
function makeDevice({ FS }, path, minor, onBytes) {
  const device = FS.makedev(DEVICE_MAJOR, minor);
  FS.registerDevice(device, {
    write(_stream, buffer, offset, length) {
      onBytes(buffer.subarray(offset, offset + Math.min(length, LONGEST_WRITE)));
      return length;
    },
  });
  FS.mkdev(path, device);
}

async function start({ site, downloads, snapshot }) {
  const isolated = await isIsolated();
  const seal = prepareSeal();
  const options = { jsglobals: Object.create(null), stdout() {}, stderr() {} };
  const load = (more) => startFromMemory(site, downloads, SCRIPTS, { ...options, ...more });
  const pyodide = await (snapshot ? load({ _loadSnapshot: snapshot }).catch(() => load()) : load());

  let reply;
  const setAlarm = makeAlarm(pyodide);
  const text = TextDecoder.prototype.decode.bind(new TextDecoder());
  makeDevice(pyodide, "/dev/alarm", 0, (bytes) => setAlarm(Number(text(bytes))));
  makeDevice(pyodide, "/dev/reply", 1, (bytes) => (reply = text(bytes)));
  let lastHeartbeat = -Infinity;
  makeDevice(pyodide, "/dev/heartbeat", 2, (bytes) => {
    if (performance.now() - lastHeartbeat < SHORTEST_HEARTBEAT) return;
    lastHeartbeat = performance.now();
    post(`heartbeat ${text(bytes)}`);
  });
  const { bots, engine, weights } = downloads;
  const brokenSeal = pyodide.runPython(START)(bots.bytes, engine.bytes, weights.bytes);

  seal(pyodide);
  self.Worker = self.postMessage = self.XMLHttpRequest = undefined;
  const { _PyRun_SimpleString: run, stringToNewUTF8, _free } = pyodide._module;
  self.onmessage = ({ data }) => {
    reply = "";
    lowerMemoryLimit(JSON.parse(data).megabytes);
    try {
      // A request is ASCII, so JSON and Python quote it alike.
      const code = stringToNewUTF8(`serve(${JSON.stringify(data)})`);
      run(code);
      _free(code);
    } catch (error) {
      if (!(error instanceof SealError)) throw error;
      reply = brokenSeal;
    }
    post(reply);
  };
  post(isolated ? "isolated" : "exposed");
}

// A rejected promise does not reach the page's error handler, but a reported error does.
self.onmessage = ({ data }) => start(data).catch((error) => self.reportError(error));
