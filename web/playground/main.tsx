import { render } from 'preact';
import type { PageLesson } from '../../src/cli/playground/protocol.ts';
import { App } from './app.tsx';
import { type Session, sessionIn } from './link.ts';
import './playground.css';

/** The command writes these to lessons.js. */
declare const LESSONS: readonly PageLesson[];

async function start(): Promise<void> {
  const first: Session = { workspace: LESSONS[0].bug, lesson: LESSONS[0].name };
  const shared = location.hash ? await sessionIn(location.hash).catch(() => undefined) : first;
  const warning = shared ? undefined : 'That link is damaged or cut short, so here is the first lesson.';
  render(<App key={location.hash} lessons={LESSONS} initial={shared ?? first} warning={warning} />, document.body);
}

addEventListener('hashchange', start);
start();
