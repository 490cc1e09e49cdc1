import { render } from 'preact';
import type { ClangManifest, PageLesson } from '../../src/cli/playground/protocol.ts';
import { App } from './app.tsx';
import { Compiler } from './compiler/client.ts';
import { Store } from './work/store.ts';
import './playground.css';

/** The command writes these to lessons.js. */
declare const LESSONS: readonly PageLesson[];
declare const CLANG: ClangManifest | undefined;

const store = new Store();
addEventListener('beforeunload', (event) => store.hasUnsavedWork && event.preventDefault());
render(
  location.protocol === 'file:' ? (
    <p class="notice">
      Browsers do not run the playground from a disk. Put this folder on any web server, or use{' '}
      <code>lanewise playground</code>.
    </p>
  ) : (
    <App lessons={LESSONS} hasClang={CLANG !== undefined} compiler={new Compiler(CLANG)} store={store} />
  ),
  document.body,
);
