import { strToU8, zipSync } from 'fflate';
import { join, normalize } from 'pathe';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Workspace } from '../../src/cli/playground/protocol.ts';
import { locationText } from '../../src/report/code-frame.ts';
import { printable } from '../../src/report/terminal.ts';
import { Editor } from './editor.tsx';
import { FileTabs } from './file-tabs.tsx';
import { LessonText } from './lesson.tsx';
import type { Problem } from './problem.ts';
import { type Exercise, timeOf } from './work/exercises.ts';
import { mainFileOf } from './work/files.ts';
import type { Editing } from './work/use-work.ts';

interface Props {
  readonly exercise: Exercise;
  readonly work: Editing;
  /** If one has been chosen in place of the scenario's. */
  readonly device?: string;
  readonly problem?: Problem;
}

/** The lesson, the files and the editor. */
export function Bench({ exercise, work, device, problem }: Props): JSX.Element {
  const { lesson, original, key } = exercise;
  const { workspace, versions } = work;
  const [chosen, choose] = useState<string>();
  const file = chosen !== undefined && Object.hasOwn(workspace.files, chosen) ? chosen : mainFileOf(workspace);
  // A replacement that changes only the scenario would otherwise go unseen.
  const [latest] = versions;
  const opened = useRef(Date.now());
  const isRecent = latest !== undefined && latest.time >= opened.current;
  useLayoutEffect(() => {
    const changed = Object.keys(workspace.files).filter(
      (name) => workspace.files[name] !== latest?.workspace.files[name],
    );
    if (isRecent && changed.length > 0 && !changed.includes(file)) choose(changed[0]);
  }, [latest?.time]);
  const loader = (label: string, files: Workspace, what: string): JSX.Element => (
    <button type="button" onClick={() => work.replace(files, `loading ${what}`)}>
      {label}
    </button>
  );
  return (
    <>
      {lesson && <LessonText lesson={lesson} device={device} />}
      <FileTabs work={work} file={file} onChoose={choose} />
      <Editor
        id={`${key} ${file}`}
        file={file}
        text={workspace.files[file]}
        problem={problem}
        onChange={(before, text) => work.edit(file, before, text)}
      />
      <div class="controls versions">
        {lesson && loader('Load the bug', lesson.bug, 'the bug')}
        {lesson && loader('Load the fix', lesson.fixed, 'the fix')}
        {original !== lesson?.bug && loader('Start again', original, 'the original')}
        <button type="button" onClick={() => download(key, workspace)}>
          Download
        </button>
        {isRecent && (
          <button type="button" class="link" onClick={() => work.replace(latest.workspace, 'the undo')}>
            {latest.label === 'the undo' ? 'Redo' : `Undo ${printable(latest.label)}`}
          </button>
        )}
        {latest && (
          <select
            aria-label="Earlier versions"
            value=""
            onChange={({ currentTarget }) =>
              work.replace(versions[Number(currentTarget.value)].workspace, 'going back')
            }
          >
            <option value="" disabled>
              Earlier versions
            </option>
            {versions.map(({ label, time }, index) => (
              <option value={index}>
                Before {printable(label)}, {timeOf(time)}
              </option>
            ))}
          </select>
        )}
      </div>
      {problem && <ProblemText problem={problem} />}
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

/** A zip of one folder, in which `lanewise run` takes the scenario as it is. */
function download(key: string, { files }: Workspace): void {
  const name = key.replace(/[^\w-]+/g, '-');
  // A lesson's file may lie above its scenario, but no name may lead out of the zip.
  const paths = Object.keys(files).map((path) => normalize(path));
  const folder = join(name, 'lesson/'.repeat(Math.max(...paths.map((path) => path.split('..').length - 1))));
  const inZip = (path: string): string => join(folder, normalize(path));
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [inZip(path), strToU8(text)])));
  const href = URL.createObjectURL(new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
