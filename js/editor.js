// The code editor of Bots, which is CodeMirror. It is loaded when that screen is first opened.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The colours are those of screens/bots/style.css.
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--code-keyword)" },
  { tag: [tags.string, tags.number], color: "var(--code-value)" },
  { tag: tags.comment, color: "var(--faint-ink)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--sunken)", color: "var(--faint-ink)" },
  ".cm-failed": { background: "var(--code-failed)", boxShadow: "inset 3px 0 var(--warning)" },
});

const DEEPEST_HANG = 16;

/** The rest of a wrapped line starts to the right of its indentation, which is what Python reads. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = [];
  let from = 0;
  for (const text of doc.iterLines()) {
    const hang = Math.min(text.search(/[^ ]|$/) + 2, DEEPEST_HANG);
    const style = `padding-left: calc(${hang}ch + 6px); text-indent: -${hang}ch`;
    marks.push(Decoration.line({ attributes: { style } }).range(from));
    from += text.length + 1;
  }
  return Decoration.set(marks);
});

/** Tab indents only while the writer is at work. Passing through, or after Escape, it moves on. */
function tabKey() {
  let writing = false;
  return [
    keymap.of([{ key: "Tab", run: (view) => writing && indentMore(view), shift: (view) => writing && indentLess(view) }]),
    EditorView.domEventObservers({
      keydown: ({ key }) => ["Tab", "Shift"].includes(key) || (writing = key !== "Escape"),
      click: () => (writing = true),
      blur: () => (writing = false),
    }),
  ];
}

export function createEditor(host, onChange, onRun) {
  // In a shadow root CodeMirror needs no <style>, which the content security policy would refuse.
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({ parent: root, root });
  const mark = new Compartment();
  const earlier = new Map();
  let current;

  return {
    /** Show a bot's text. If it was left with the same text, its edits can still be undone. */
    open(id, doc, readOnly, label) {
      earlier.set(current, view.state);
      current = id;
      if (earlier.get(id)?.doc.toString() === doc) {
        view.setState(earlier.get(id));
        return view.dispatch({ effects: mark.reconfigure([]) });
      }
      const extensions = [
        keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }, ...defaultKeymap, ...historyKeymap]),
        [tabKey(), history(), lineNumbers(), bracketMatching(), highlightSpecialChars(), theme],
        [pythonLanguage, indentUnit.of("    "), indentOnInput(), syntaxHighlighting(colours)],
        [EditorView.lineWrapping, hangingIndent, EditorState.readOnly.of(readOnly)],
        mark.of([]),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
      ];
      view.setState(EditorState.create({ doc, extensions }));
    },

    /** Mark the line with this number and bring it into view. A number with no line marks none. */
    mark(number) {
      const { doc } = view.state;
      const starts = number >= 1 && number <= doc.lines ? [doc.line(number).from] : [];
      const marks = Decoration.set(starts.map((from) => Decoration.line({ class: "cm-failed" }).range(from)));
      view.dispatch({ effects: mark.reconfigure(EditorView.decorations.of(marks)) });
      // Only the editor scrolls, so that the page stays on the message.
      for (const from of starts) view.scrollDOM.scrollTop = view.lineBlockAt(from).top - host.clientHeight / 2;
    },
  };
}
