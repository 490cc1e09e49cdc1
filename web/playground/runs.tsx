import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { printable } from '../../src/report/terminal.ts';
import { statsLines } from '../../src/report/text.ts';
import { Viewer } from '../viewer/viewer.tsx';
import type { Jobs } from './jobs.ts';
import type { Session } from './link.ts';
import { runningMain, skippedMain, withText } from './work/files.ts';
import type { Editing } from './work/use-work.ts';

interface Props {
  readonly jobs: Jobs;
  readonly session: Session;
  readonly work: Editing;
}

/** What is going on, and the results. */
export function Runs({ jobs, session, work }: Props): JSX.Element {
  const { results, earlier, status, isBusy, loading } = jobs;
  const { workspace } = session;
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!results) return;
    section.current?.scrollTo(0, 0);
    section.current?.firstElementChild?.scrollIntoView({ block: 'start' });
  }, [results]);

  const isStale = results !== undefined && JSON.stringify(results.session) !== JSON.stringify(session);
  const main = skippedMain(workspace);
  const runMain = (): void => {
    const next = runningMain(workspace);
    work.replace(next, 'switching to main');
    jobs.start('run', { ...session, workspace: next });
  };
  // A schedule goes with the scenario that it was found for.
  const canKeep = results?.session.workspace.files[workspace.scenario] === workspace.files[workspace.scenario];
  const keep = (text: string): void =>
    work.replace(withText(workspace, workspace.scenario, text), 'keeping the schedule');
  return (
    <section class={`runs ${isStale ? 'stale' : ''}`} aria-label="Results" ref={section}>
      <p role="status" class={isStale || isBusy ? 'notice' : 'quiet'}>
        {status} {isStale && !isBusy && 'You have made changes since these results. Run again to see what they do.'}
        {!results && !status && 'Press Run, or Ctrl-Enter, to watch the lanes go through this kernel.'}
      </p>
      {loading !== undefined && (
        <p class="notice">
          Loading clang, which your browser will keep: <progress aria-label="Loading clang" value={loading} />{' '}
          {Math.round(100 * loading)}%
        </p>
      )}
      {main && (
        <p class="notice">
          The <code>main</code> in {printable(main)} is not run, because the scenario launches kernels itself.{' '}
          <button type="button" onClick={runMain}>
            Run main instead
          </button>
        </p>
      )}
      {earlier?.outcomes.map(({ result }) => (
        <p class="quiet">
          The run before: {result.verdict} on {[result.device, statsLines(result).join(' ')].filter(Boolean).join('; ')}
        </p>
      ))}
      {results?.outcomes.map(
        ({ result, remark, reproducer }) =>
          remark && (
            <p class="notice">
              {results.outcomes.length > 1 && <b>{result.device}: </b>}
              {remark}{' '}
              {reproducer && canKeep && (
                <button type="button" class="link" onClick={() => keep(reproducer)}>
                  Keep this schedule in the scenario
                </button>
              )}
            </p>
          ),
      )}
      {results && <Viewer key={results.serial} runs={results.outcomes} />}
    </section>
  );
}
