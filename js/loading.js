// The page before Python: the right board, progress, an early tap, and failure.

import { drawPicture, readPicture } from "./picture.js";

const page = document.documentElement;
const byId = (id) => document.getElementById(id);
const LOOK_KEY = "inarow:look";
const LANGUAGE_KEY = "inarow:language";

/** What the player saw and did while loading, for Python to catch up on. */
export const early = { picture: null, tap: "", switched: false };

function showPicture(picture) {
  byId("board").removeAttribute("style");
  byId("board").replaceChildren(byId(`board-${picture.look}`).content.cloneNode(true));
  byId(`switch-${picture.look}`).checked = true;
  drawPicture(byId("board"), picture);
  Object.assign(early, { picture, tap: "" });
}

const emptyPicture = (look) => readPicture(look === "stones" ? "#size=15" : "#size=3");

/** Only a guess, to spare the player a flash of the other game. Python has the last word. */
function showLikelyBoard() {
  showPicture(location.hash ? readPicture(location.hash) : emptyPicture(recall(LOOK_KEY)));
  page.toggleAttribute("data-from-link", Boolean(location.hash));
}

function recall(key) {
  try {
    return EMBED ? null : localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The same kind of guess. The build defines WORDS, from the catalogue. */
function speakLikelyLanguage() {
  const wishes = [new URLSearchParams(location.search).get("lang"), recall(LANGUAGE_KEY), ...navigator.languages];
  const codes = wishes.map((wish) => wish?.toLowerCase().split("-")[0]);
  page.lang = codes.find((code) => Object.hasOwn(WORDS, code)) ?? "en";
  for (const element of [...document.querySelectorAll("[data-at-once]"), ...byId("failures").content.children]) {
    element.dataset.words = element.textContent;
    element.textContent = WORDS[page.lang][element.textContent] ?? element.textContent;
  }
}

function rememberLook() {
  if (EMBED) return;
  try {
    localStorage.setItem(LOOK_KEY, page.dataset.look);
    localStorage.setItem(LANGUAGE_KEY, page.lang);
  } catch {
    // Python tells the player when storage fails.
  }
}

/** A tap on anything but a free point takes the early move back. */
function noteTap(event) {
  const cell = early.picture.turn && event.target.closest("[data-point]:not([data-stone])");
  if (event.type !== "click" && !["Enter", " "].includes(event.key)) return;
  document.querySelector("[data-early]")?.removeAttribute("data-early");
  if (cell) cell.dataset.early = early.picture.turn;
  early.tap = cell ? cell.dataset.point : "";
  byId("early-move").hidden = !cell;
}

function noteSwitch(event) {
  early.switched = true;
  showPicture(emptyPicture(event.target.value));
}

const listening = new AbortController();

export function beginLoading() {
  const { signal } = listening;
  speakLikelyLanguage();
  showLikelyBoard();
  document.addEventListener("click", noteTap, { signal });
  byId("board").addEventListener("keydown", noteTap, { signal });
  byId("switch").addEventListener("change", noteSwitch, { signal });
  signal.addEventListener("abort", () => (byId("early-move").hidden = true));
}

export function showProgress(fraction) {
  byId("progress").value = fraction;
}

export function finishLoading() {
  listening.abort();
  new MutationObserver(rememberLook).observe(page, { attributeFilter: ["data-look", "lang"] });
  rememberLook();
  page.dataset.state = "ready";
}

export function showFailure(kind) {
  const words = (name) => byId("failures").content.querySelector(`[data-failure=${name}]`).textContent;
  listening.abort();
  page.dataset.state = "failed";
  byId("status").textContent = words("status");
  byId("problem").hidden = byId("problem-offer").hidden = false;
  byId("problem-close").hidden = true;
  byId("problem-text").textContent = words(kind);
  byId("problem-offer").textContent = words("retry");
  byId("problem-offer").onclick = () => location.reload();
}
