import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { javascript } from '@codemirror/lang-javascript';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, type Extension, type Text } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from './problem.ts';

interface Props {
  /** Each has its own history, which lasts as long as the page. */
  readonly id: string;
  readonly file: string;
  readonly text: string;
  readonly problem?: Problem;
  readonly onChange: (before: string, text: string) => void;
}

const states = new Map<string, EditorState>();
/** Marks a change that did not come from typing. */
const REPLACEMENT = Annotation.define<true>();

export function Editor({ id, file, text, problem, onChange }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const report = useRef(onChange);
  report.current = onChange;

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      state: states.get(id) ?? EditorState.create({ doc: text, extensions: extensionsFor(file) }),
      dispatchTransactions(transactions) {
        editor.update(transactions);
        states.set(id, editor.state);
        const isTyped = transactions.some((one) => one.docChanged && !one.annotation(REPLACEMENT));
        if (isTyped) report.current(transactions[0].startState.doc.toString(), editor.state.doc.toString());
      },
    });
    view.current = editor;
    return () => editor.destroy();
  }, [id]);

  // A text that comes from elsewhere is one more step to undo.
  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const insert = editor.state.toText(text);
    if (insert.eq(editor.state.doc)) return;
    const annotations = [REPLACEMENT.of(true), isolateHistory.of('full')];
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert }, annotations });
  }, [id, text]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    editor.dispatch(setDiagnostics(editor.state, diagnosticsOf(problem, file, editor.state.doc)));
  }, [id, problem]);

  return <div class="editor" ref={parent} />;
}

function extensionsFor(file: string): Extension[] {
  return [
    lineNumbers(),
    lintGutter(),
    history(),
    indentOnInput(),
    bracketMatching(),
    highlightSpecialChars(),
    syntaxHighlighting(classHighlighter),
    languageOf(file),
    // Tab is left to move the focus, and Ctrl-Enter to run.
    keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': file }),
  ];
}

function languageOf(file: string): Extension {
  if (file.endsWith('.ts')) return javascript({ typescript: true });
  return /\.(ya?ml|json)$/.test(file) ? yaml() : cpp();
}

/** Underlines the word at the problem's column, or its whole line. */
function diagnosticsOf(problem: Problem | undefined, file: string, text: Text): Diagnostic[] {
  if (problem?.location?.file.replace(/^\.\//, '') !== file || problem.location.line === 0) return [];
  const { line: number, column } = problem.location;
  const line = text.line(Math.min(number, text.lines));
  const from = Math.min(line.from + (column ?? 1) - 1, line.to);
  const to = column ? from + (/^(\w+|.?)/.exec(text.sliceString(from, line.to))?.[0].length ?? 0) : line.to;
  return [{ from, to, severity: 'error', message: problem.message }];
}
