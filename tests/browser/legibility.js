// Lists the text on show that something else lies over, or that is cut short.
() => {
  const root = [...document.querySelectorAll("dialog:modal")].find((each) => each.matches(":focus-within"))
    ?? document.querySelector("dialog:modal") ?? document.querySelector("main");
  const UNSEEN = "svg, h1, .unseen, #asking, #board *, .cm-editor, textarea, select *, details:not([open]) > :not(summary)";
  // The rest of the page scrolls out from under these, or they close.
  const LAYERS = "main > header, .notices, .sheet > header, .foot, #bot-menu > div";
  const SOLIDS = "button, select, input:not([type=radio]), textarea, img, .player, #board";
  const isSeen = (element) => !element.closest(UNSEEN) && element.checkVisibility({ checkVisibilityCSS: true });
  const name = (element) => `#${element.closest("[id]").id} ${element.textContent.trim().slice(0, 20)}`;

  function part(element, { left, right, top, bottom }, isText) {
    for (let parent = isText ? element : element.parentElement; parent !== root; parent = parent.parentElement) {
      if (getComputedStyle(parent).overflowY === "visible") continue;
      const box = parent.getBoundingClientRect();
      [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
    }
    return { element, left, right, top, bottom, layer: element.closest(LAYERS) };
  }

  const texts = [], range = new Range(), walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    if (!text.data.trim() || !isSeen(text.parentElement)) continue;
    range.selectNode(text);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box has blank room above and below its letters.
      texts.push(part(text.parentElement, { left, right, top: top + height / 5, bottom: bottom - height / 5 }, true));
    }
  }
  const solids = [...root.querySelectorAll(SOLIDS)].filter(isSeen).map((each) => part(each, each.getBoundingClientRect()));
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const faults = new Set(), parts = [...texts, ...solids];
  for (const text of texts) {
    for (const other of parts) {
      if (meet(text, other) && text.layer === other.layer && !other.element.contains(text.element)) {
        faults.add(`${name(other.element)} lies over ${name(text.element)}`);
      }
    }
    if (text.left < -1 || text.right > innerWidth + 1) faults.add(`${name(text.element)} is off the screen`);
    const holder = text.element.closest("button[id], #rule-name, h2");
    if (holder && holder.scrollWidth > holder.clientWidth + 1) faults.add(`${name(holder)} is cut short`);
  }

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const { element } of solids.filter((each) => each.element.matches("select"))) {
    const style = getComputedStyle(element);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const value = element.selectedOptions[0]?.text ?? "";
    const lines = style.whiteSpace === "normal" ? value.split(/\s|(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}-])/u) : [value];
    if (lines.some((line) => pen.measureText(line).width > room + 1)) faults.add(`#${element.id} is cut short`);
  }
  return [...faults];
}
