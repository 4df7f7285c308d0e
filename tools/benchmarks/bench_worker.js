// Like js/worker.js, but it measures the engine instead of serving a page.

import { downloadPython, obtainAndKeep, startPython } from "../../js/python.js";

async function measure({ site, depth, compiled }) {
  const archive = compiled ? (await obtainAndKeep(site, site.files.engine)).bytes : undefined;
  const weights = (await obtainAndKeep(site, site.files.weights)).bytes;
  const pyodide = await startPython(site, await downloadPython(site));
  const started = performance.now();
  pyodide.pyimport("inarow.worker.main").Worker(archive, weights, () => {});
  const move = (seconds) =>
    pyodide.runPython(`
      from inarow.engine.budget import COMPILED, finish
      from inarow.game import Game, Point
      from inarow.messages.opponent import Opponent
      from inarow.players.turn import budget_for, choose_move
      top = Opponent.LEVEL_8
      finish(choose_move(Game(moves=[Point(7, 7)]), top, 0, budget_for(top, ${seconds})))
    `);
  move(0);
  const ready = performance.now() - started;
  move(0.5);
  const result = pyodide.pyimport("inarow.engine.bench").bench(depth);
  const megabytes = pyodide._module.HEAP8.length / 1e6;
  return [result.nodes, result.speed, pyodide.globals.get("COMPILED"), ready, megabytes];
}

self.onmessage = ({ data }) => measure(data).then(postMessage, reportError);
