import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { InkLanguageSupport } from "@mavnn/codemirror-lang-ink";
import type { Problem } from "../protocol";

const colours = HighlightStyle.define([
  { tag: [tags.comment, tags.blockComment], color: "#6b5d52", fontStyle: "italic" },
  {
    tag: [tags.keyword, tags.controlKeyword, tags.controlOperator, tags.operator],
    color: "#86262f",
    fontWeight: "700",
  },
  { tag: [tags.literal, tags.labelName, tags.bool, tags.number], color: "#33358f" },
  { tag: tags.string, color: "#1d6045" },
  { tag: tags.content, color: "#271d3c", fontWeight: "400" },
]);

const theme = EditorView.theme({
  "&": {
    background: "#fffaec",
    border: "1px solid var(--old-gold)",
    borderRadius: "6px",
    overflow: "hidden",
  },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "2px" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5" },
  ".cm-content, .cm-gutter": { minHeight: "var(--script-height, 4.5rem)" },
  ".cm-line": { padding: "0 0.7rem" },
  ".cm-gutters": { background: "#f5e9c9", color: "#6b5d52", border: "0", fontVariantNumeric: "lining-nums" },
  ".cm-placeholder": { color: "#6b5d52" },
  ".cm-lintRange-error": { backgroundColor: "#f6c9c066" },
});

/** CodeMirror, set up for Ink. Tab is left alone, so that a keyboard can leave. */
export class InkEditor {
  private readonly view: EditorView;

  constructor(host: HTMLElement, label: string, script: string, onChange: (script: string) => void) {
    // In a shadow root its styles are constructed sheets, which the content security policy allows.
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({
      root,
      parent: root,
      doc: script,
      extensions: [
        InkLanguageSupport({}),
        syntaxHighlighting(colours),
        theme,
        lineNumbers(),
        history(),
        placeholder("Write what happens…"),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, spellcheck: "true", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
      ],
    });
  }

  /** For a change made elsewhere, as in another tab. */
  show(script: string): void {
    const { state } = this.view;
    if (!state.doc.eq(state.toText(script))) {
      this.view.dispatch({ changes: { from: 0, to: state.doc.length, insert: script } });
    }
  }

  mark(problems: Problem[]): void {
    const marks = problems.flatMap(({ code, message, script_line }): Diagnostic[] => {
      if (!script_line) return [];
      const { from, to } = this.line(script_line);
      return [{ from, to, message, severity: code ? "error" : "warning" }];
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  goToLine(number: number): void {
    this.view.dispatch({ selection: { anchor: this.line(number).to }, scrollIntoView: true });
    this.view.focus();
  }

  /** Adds lines below the cursor's. */
  insert(lines: string): void {
    const { doc, selection } = this.view.state;
    const { to, length } = doc.lineAt(selection.main.head);
    const insert = length > 0 ? `\n${lines}` : lines;
    this.view.dispatch({
      changes: { from: to, insert },
      selection: { anchor: to + insert.length },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  dispose(): void {
    this.view.destroy();
  }

  private line(number: number) {
    const { doc } = this.view.state;
    return doc.line(Math.min(number, doc.lines));
  }
}
