// Starts Python as js/worker.js does. Each message after the first is Python source to run.

import { downloadPython, obtainAndKeep, startPython } from "../../js/python.js";
import { keptSnapshot } from "../../js/snapshot.js";

async function start(site) {
  const files = [site.files.engine, site.files.weights].map((file) => obtainAndKeep(site, file));
  const [archive, weights] = await Promise.all(files);
  const snapshot = site.firstVisit ? null : await keptSnapshot(site);
  const pyodide = await startPython(site, await downloadPython(site), snapshot);
  pyodide.globals.set("archive", archive.bytes);
  pyodide.globals.set("weights", weights.bytes);
  pyodide.globals.set("memory", () => pyodide._module.HEAP8.length);
  self.onmessage = ({ data }) => postMessage(pyodide.runPython(data));
}

self.onmessage = ({ data }) => start(data).then(postMessage, reportError);
