import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PageLesson, Problem, Workspace } from '../../src/cli/playground/protocol.ts';
import { locationText } from '../../src/report/code-frame.ts';
import { printable } from '../../src/report/terminal.ts';
import { statsLines } from '../../src/report/text.ts';
import { Viewer } from '../viewer/viewer.tsx';
import { Editor } from './editor.tsx';
import { type Jobs, TOKEN, useJobs } from './jobs.ts';
import { LessonText } from './lesson.tsx';
import type { Session } from './link.ts';
import { CUDA_STARTER, TYPESCRIPT_STARTER } from './starters.ts';
import { Toolbar } from './toolbar.tsx';

const STARTERS = new Map([['New TypeScript kernel', TYPESCRIPT_STARTER]]);
if (TOKEN) STARTERS.set('New CUDA kernel', CUDA_STARTER);

interface Props {
  readonly lessons: readonly PageLesson[];
  readonly initial: Session;
  readonly warning?: string;
}

const programOf = ({ files }: Workspace): string => Object.keys(files)[0];

export function App({ lessons, initial, warning }: Props): JSX.Element {
  const [session, setSession] = useState(initial);
  // A new serial replaces the editor's text.
  const [tab, setTab] = useState({ file: programOf(initial.workspace), serial: 0 });
  const jobs = useJobs(session);
  const { workspace } = session;
  const lesson = lessons.find(({ name }) => name === session.lesson);
  const starter = [...STARTERS].find(([, one]) => programOf(one) === programOf(workspace))?.[0];

  useLayoutEffect(() => {
    const press = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (key === 'Enter' && (ctrlKey || metaKey)) jobs.start('run');
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });

  const show = (file: string): void => setTab({ file, serial: tab.serial + 1 });
  const load = (next: Session): void => {
    jobs.reset();
    setSession(next);
    show(programOf(next.workspace));
  };
  const choose = (name: string): void => {
    const chosen = lessons.find((one) => one.name === name);
    load({ workspace: chosen?.bug ?? STARTERS.get(name) ?? workspace, lesson: chosen?.name });
  };
  const edit = (file: string, text: string): void =>
    setSession({ ...session, workspace: { ...workspace, files: { ...workspace.files, [file]: text } } });
  const keepSchedule = (text: string): void => {
    edit(workspace.scenario, text);
    show(workspace.scenario);
  };

  return (
    <>
      <Toolbar session={session} jobs={jobs} onChange={setSession}>
        <select
          aria-label="Lesson"
          value={lesson?.name ?? starter ?? ''}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {!lesson && !starter && <option value="">Shared program</option>}
          {lessons.map(({ name, title }, index) => (
            <option value={name}>
              {index + 1}. {title}
            </option>
          ))}
          {[...STARTERS.keys()].map((name) => (
            <option>{name}</option>
          ))}
        </select>
      </Toolbar>
      <main class={`desk ${jobs.results?.outcomes.length === 2 ? 'paired' : ''}`}>
        <section class="bench" aria-label="Program">
          {warning && tab.serial === 0 && <p class="notice">{warning}</p>}
          {lesson && <LessonText key={lesson.name} lesson={lesson} />}
          <div class="controls files">
            {Object.keys(workspace.files).map((file) => (
              <button type="button" class="file" aria-pressed={file === tab.file} onClick={() => show(file)}>
                {printable(file)}
              </button>
            ))}
            {lesson && (
              <span class="twins controls">
                <button type="button" onClick={() => load({ ...session, workspace: lesson.bug })}>
                  Load the bug
                </button>
                <button type="button" onClick={() => load({ ...session, workspace: lesson.fixed })}>
                  Load the fix
                </button>
              </span>
            )}
          </div>
          <Editor
            key={tab.serial}
            file={tab.file}
            text={workspace.files[tab.file]}
            problem={jobs.problem}
            onChange={(text) => edit(tab.file, text)}
          />
          {jobs.problem && <ProblemText problem={jobs.problem} />}
        </section>
        <Runs jobs={jobs} session={session} onKeep={keepSchedule} />
      </main>
    </>
  );
}

function ProblemText({ problem: { message, location, hint } }: { problem: Problem }): JSX.Element {
  return (
    <div class="problem card" role="alert">
      <b>Error{location && ` at ${locationText(location)}`}:</b> {printable(message)}
      {hint && <p>{printable(hint)}</p>}
    </div>
  );
}

function Runs({
  jobs,
  session,
  onKeep,
}: {
  jobs: Jobs;
  session: Session;
  onKeep: (scenario: string) => void;
}): JSX.Element {
  const { results, earlier, status, isBusy } = jobs;
  const isStale = results !== undefined && results.session !== session && !isBusy;
  return (
    <section class="runs" aria-label="Results">
      <p role="status" class={isStale || isBusy ? 'notice' : 'quiet'}>
        {status} {isStale && 'You have made changes since these results. Run again to see what they do.'}
        {!results && !status && 'Press Run, or Ctrl-Enter, to watch the lanes go through this kernel.'}
      </p>
      {earlier?.outcomes.map(({ result }) => (
        <p class="quiet">
          The run before: {result.verdict} on {result.device}; {statsLines(result).join(' ')}
        </p>
      ))}
      <div class="sides">
        {results?.outcomes.map(({ result, remark, reproducer }, index) => (
          <div key={`${results.serial} ${index}`}>
            {remark && (
              <p class="notice">
                {remark}{' '}
                {reproducer && (
                  <button type="button" class="link" onClick={() => onKeep(reproducer)}>
                    Keep this schedule in the scenario
                  </button>
                )}
              </p>
            )}
            <Viewer result={result} />
          </div>
        ))}
      </div>
    </section>
  );
}
