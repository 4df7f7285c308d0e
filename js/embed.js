// An embed before Python. It is a picture, and downloads nothing until the reader asks.

const page = document.documentElement;
const byId = (id) => document.getElementById(id);

/** Resolves at a click or a tap. A finger that only scrolls the page makes neither. */
export async function untilTouched() {
  const isPuzzle = /[#&]place=puzzle(&|$)/i.test(location.hash);
  byId(isPuzzle ? "invite-to-solve" : "invite-to-step").hidden = false;
  byId("open-whole").search = location.search;
  byId("open-whole").hash = location.hash;
  addEventListener("hashchange", () => location.reload());

  await new Promise((resolve) => {
    for (const id of ["board", "wake"]) byId(id).addEventListener("click", resolve, { once: true });
  });
  byId("board").focus({ preventScroll: true });
  page.removeAttribute("data-asleep");
}
