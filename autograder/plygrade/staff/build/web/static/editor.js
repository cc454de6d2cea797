// CodeMirror, set up for Python.

import { basicSetup, EditorView } from "codemirror";
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";

const alreadySaved = Annotation.define();

export class Editor {
  // Without `onEdit`, the text is only to read.
  constructor(label, text, onEdit) {
    const isEdit = (change) => change.docChanged && !change.annotation(alreadySaved);
    const extensions = [
      basicSetup,
      python(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => true }])), // the page runs the code
      EditorState.readOnly.of(!onEdit),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of((update) => update.transactions.some(isEdit) && onEdit(this.text)),
    ];
    this.view = new EditorView({ doc: text, extensions });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  // Changes only the part that differs, so that the cursor stays. It does not call `onEdit`.
  set text(next) {
    const now = this.text;
    if (now === next) return;
    const shorter = Math.min(now.length, next.length);
    let [from, end] = [0, 0];
    while (from < shorter && now[from] === next[from]) from++;
    while (from + end < shorter && now.at(-1 - end) === next.at(-1 - end)) end++;
    const changes = { from, to: now.length - end, insert: next.slice(from, next.length - end) };
    this.view.dispatch({ changes, annotations: alreadySaved.of(true) });
  }

  // `marks` are pairs of a line's number and a message.
  mark(marks) {
    const found = marks.map(([number, message]) => {
      const { from, to, text } = this.line(number);
      return { from: from + Math.max(0, text.search(/\S/)), to, severity: "error", message };
    });
    this.view.dispatch(setDiagnostics(this.view.state, found));
  }

  goTo(number) {
    const anchor = this.line(number).to;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }

  line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.min(number, doc.lines));
  }
}
