import type { JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { printable } from '../../src/report/terminal.ts';
import { addressOf } from './work/address.ts';
import type { Exercise } from './work/exercises.ts';

interface Props {
  readonly exercises: readonly Exercise[];
  readonly current: Exercise;
  /** The keys of those that the student has worked on. */
  readonly edited: readonly string[];
}

/** The choice of lesson, and of its language, which then holds for the other lessons too. */
export function Picker({ exercises, current, edited }: Props): JSX.Element {
  const language = useRef<Exercise['language']>('CUDA');
  language.current = current.language ?? language.current;
  const offered = exercises.filter((one) => (one.language ?? language.current) === language.current);
  const versions = exercises.filter((one) => one.language && one.title === current.title);
  const open = ({ currentTarget }: TargetedEvent<HTMLSelectElement>): void =>
    location.assign(addressOf(currentTarget.value));
  return (
    <>
      <select class="exercises" aria-label="Lesson" value={current.key} onChange={open}>
        {[...new Set(offered.map(({ group }) => group))].map((name) => (
          <optgroup label={name}>
            {offered
              .filter(({ group }) => group === name)
              .map(({ key, title, group }) => (
                <option value={key}>
                  {printable(title)}
                  {group !== 'Shared with you' && edited.includes(key) && ' (edited)'}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {versions.length > 0 && (
        <select aria-label="Language" value={current.key} onChange={open}>
          {versions.map(({ key, language }) => (
            <option value={key}>{language}</option>
          ))}
        </select>
      )}
    </>
  );
}
