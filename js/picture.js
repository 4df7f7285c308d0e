// Draws a link's stones before Python has started. This is only a picture: it checks no rule, and
// Python draws the board again, or says what is wrong with the link.

const SIDES = /^([3-9]|1[0-9]|2[0-2])(?:x([3-9]|1[0-9]|2[0-2]))?$/;
const PLACES_WITH_STONES = ["play", "review", "analyse", "explorer", "viewer", "puzzle"];

const pointName = (column, row) => String.fromCharCode("a".charCodeAt(0) + column) + (row + 1);
const range = (length) => Array.from({ length }, (_, index) => index);

/**
 * Returns the board and the stones that a link names. `stones` maps a point to its colour.
 * `turn` is the colour of the next stone, or null if the link leads to no game.
 */
export function readPicture(fragment) {
  const link = new URLSearchParams(fragment.slice(1).toLowerCase());
  const [, width = 15, height = width] = link.get("size")?.match(SIDES) ?? [];
  const look = Number(link.get("row") ?? Math.min(width, height)) < 5 ? "marks" : "stones";
  const points = (key) => link.get(key)?.replaceAll("-", "").match(/pass|[a-z][0-9]+/g) ?? [];
  const turns = link.get("turn") === "white" ? ["white", "black"] : ["black", "white"];
  const moves = points("moves");
  const stones = [
    ...["black", "white"].flatMap((colour) => points(`set${colour}`).map((point) => [point, colour])),
    ...moves.map((point, index) => [point, turns[index % 2]]),
  ].filter(([point]) => point !== "pass");
  const isShown = PLACES_WITH_STONES.includes(link.get("place") ?? "play");
  const turn = isShown ? turns[moves.length % 2] : null;
  return { look, width: Number(width), height: Number(height), turn, stones: new Map(isShown ? stones : []) };
}

/** The empty board of the picture's look has to be in `frame` already. */
export function drawPicture(frame, picture) {
  const { look, width, height, stones } = picture;
  Object.assign(document.documentElement.dataset, { look, size: width === height ? width : `${width}x${height}` });
  if (frame.querySelector("svg").getAttribute("viewBox") !== `0 0 ${width} ${height}`) resize(frame, picture);
  for (const cell of frame.querySelectorAll("[data-point]")) {
    if (stones.has(cell.dataset.point)) cell.dataset.stone = stones.get(cell.dataset.point);
  }
}

/** The page comes with boards of two sizes. Any other gets plain lines, with no coordinates. */
function resize(frame, { look, width, height }) {
  // Stones stand on the lines, and X and O between them.
  const [first, inset] = look === "stones" ? [0.5, 0.5] : [1, 0.08];
  const lines = (side) => range(side + 1 - 2 * first).map((index) => index + first);
  const down = lines(width).map((x) => `M${x} ${inset}V${height - inset}`);
  const across = lines(height).map((y) => `M${inset} ${y}H${width - inset}`);
  frame.querySelector(".ruling").innerHTML = `<path d="${[...down, ...across].join("")}"/>`;
  for (const layer of frame.querySelectorAll("svg")) layer.setAttribute("viewBox", `0 0 ${width} ${height}`);

  const cell = (name) => `<div role="gridcell" data-point="${name}" aria-label="${name}"><i></i></div>`;
  const row = (index) => `<div role="row">${range(width).map((x) => cell(pointName(x, index))).join("")}</div>`;
  frame.querySelector("[role=grid]").innerHTML = range(height).reverse().map(row).join("");
  frame.style.setProperty("--columns", width);
  frame.style.setProperty("--rows", height);
}
