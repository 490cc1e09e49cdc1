import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { javascript } from '@codemirror/lang-javascript';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../../src/cli/playground/protocol.ts';

interface Props {
  readonly file: string;
  /** Read once. Give the editor a new `key` to replace it. */
  readonly text: string;
  readonly problem?: Problem;
  readonly onChange: (text: string) => void;
}

export function Editor({ file, text, problem, onChange }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const report = useRef(onChange);
  report.current = onChange;

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: text,
      extensions: [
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
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && report.current(state.doc.toString())),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    editor.dispatch(setDiagnostics(editor.state, diagnosticsOf(problem, file, editor.state.doc)));
  }, [problem]);

  return <div class="editor" ref={parent} />;
}

function languageOf(file: string): Extension {
  if (file.endsWith('.ts')) return javascript({ typescript: true });
  return /\.(ya?ml|json)$/.test(file) ? yaml() : cpp();
}

/** Underlines the word at the problem's column, or its whole line. */
function diagnosticsOf(problem: Problem | undefined, file: string, text: Text): Diagnostic[] {
  if (problem?.location?.file !== file || problem.location.line === 0) return [];
  const { line: number, column } = problem.location;
  const line = text.line(Math.min(number, text.lines));
  const from = Math.min(line.from + (column ?? 1) - 1, line.to);
  const to = column ? from + (/^(\w+|.?)/.exec(text.sliceString(from, line.to))?.[0].length ?? 0) : line.to;
  return [{ from, to, severity: 'error', message: problem.message }];
}
