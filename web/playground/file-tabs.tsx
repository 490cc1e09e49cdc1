import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { printable } from '../../src/report/terminal.ts';
import { objectionTo, renamed, withFile, withoutFile } from './work/files.ts';
import type { Editing } from './work/use-work.ts';

const MAX_FILE_BYTES = 2 ** 20;

interface Props {
  readonly work: Editing;
  readonly file: string;
  readonly onChoose: (file: string) => void;
}

export function FileTabs({ work, file, onChoose }: Props): JSX.Element {
  const { workspace } = work;
  const [action, setAction] = useState<'add' | 'rename'>();
  const [objection, setObjection] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), [action]);
  const begin = (next?: typeof action): void => {
    setAction(next);
    setObjection(undefined);
  };

  const submit = (event: Event): void => {
    event.preventDefault();
    const name = input.current?.value.trim() ?? '';
    const isUnchanged = action === 'rename' && name === file;
    const reason = objectionTo(name, workspace);
    if (reason) {
      if (isUnchanged) begin();
      else setObjection(reason);
      return;
    }
    if (action === 'add') work.replace(withFile(workspace, name, ''), `adding ${name}`);
    else work.replace(renamed(workspace, file, name), `renaming ${file}`);
    onChoose(name);
    begin();
  };
  const open = async (chosen: readonly File[]): Promise<void> => {
    let next = workspace;
    for (const one of chosen) {
      const text = one.size > MAX_FILE_BYTES ? '\0' : await one.text();
      const reason = text.includes('\0')
        ? `${one.name} is not a text file of at most 1 MiB.`
        : objectionTo(one.name, { ...next, files: {} });
      if (reason) return setObjection(reason);
      next = withFile(next, one.name, text);
    }
    if (chosen.length === 0) return;
    work.replace(next, `opening ${chosen[0].name}`);
    onChoose(chosen[0].name);
    begin();
  };

  return (
    <>
      <div class="controls files">
        {Object.keys(workspace.files).map((name) => (
          <button type="button" class="file" aria-pressed={name === file} onClick={() => onChoose(name)}>
            {printable(name)}
          </button>
        ))}
        <span class="actions controls">
          <button type="button" class="link" onClick={() => begin('add')}>
            Add a file
          </button>
          <button type="button" class="link" onClick={() => begin('rename')}>
            Rename
          </button>
          <button
            type="button"
            class="link"
            disabled={file === workspace.scenario}
            onClick={() => work.replace(withoutFile(workspace, file), `removing ${file}`)}
          >
            Remove
          </button>
        </span>
      </div>
      {action && (
        <form key={`${action} ${file}`} class="controls files" onSubmit={submit}>
          <input
            type="text"
            aria-label="File name"
            ref={input}
            defaultValue={action === 'rename' ? file : ''}
            placeholder="helpers.cuh"
          />
          <button type="submit">OK</button>
          <button type="button" onClick={() => begin()}>
            Cancel
          </button>
          {action === 'add' && (
            <label class="quiet">
              or from this computer:{' '}
              <input type="file" multiple onChange={({ currentTarget }) => open([...(currentTarget.files ?? [])])} />
            </label>
          )}
          {objection && <p class="notice">{printable(objection)}</p>}
        </form>
      )}
    </>
  );
}
