import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { printable } from '../../src/report/terminal.ts';
import { type VariableState, variablesAt } from '../../src/report/timeline/state.ts';
import { Card, Table } from './card.tsx';
import { type Cursor, clamp } from './cursor.ts';

const LANES_SHOWN = 4;
/** A type with more characters may wrap. */
const LONG_TYPE = 14;
/** A value with more characters is written once, if the lanes that are shown agree on it. */
const LONG_VALUE = 6;

/** A parameter that points to the buffer of its own name says nothing. */
const isBuffer = ({ name, values }: VariableState): boolean =>
  values.every((value) => !value || [`&${name}`, `&${name}[0]`].includes(value));

const inHexadecimal = (value: string): string => (/^\d+$/.test(value) ? `0x${BigInt(value).toString(16)}` : value);

/** What the selected lane and its neighbours hold after the cursor's step. */
export function Variables({ cursor }: { cursor: Cursor }): JSX.Element {
  const { recording, column, lane, inRuntime } = cursor;
  const [isHexadecimal, setHexadecimal] = useState(false);
  const all = useMemo(() => variablesAt(recording, column), [column]);
  const rows = all.filter((row) => (inRuntime || !row.library) && !isBuffer(row));
  const first = clamp(lane - 1, 0, Math.max(0, recording.lanes - LANES_SHOWN));
  const lanes = [...column.states.keys()].slice(first, first + LANES_SHOWN);
  return (
    <Card title="Variables after this step">
      {rows.length === 0 ? (
        <p class="quiet">No variable has a value here.</p>
      ) : (
        <Table head={['Name', 'Type', ...lanes.map((one) => `${one === lane ? '▸ ' : ''}lane ${one}`)]}>
          {rows.map((row) => (
            <Row row={row} lanes={lanes} isHexadecimal={isHexadecimal && !/float|double|^f\d/.test(row.type)} />
          ))}
        </Table>
      )}
      <div class="controls quiet">
        {recording.lanes > LANES_SHOWN && (
          <label>
            Lane{' '}
            <input
              type="number"
              min={0}
              max={recording.lanes - 1}
              value={lane}
              onInput={({ currentTarget }) => cursor.selectLane(Math.trunc(currentTarget.valueAsNumber) || 0)}
            />
          </label>
        )}
        <label>
          <input type="checkbox" checked={isHexadecimal} onChange={() => setHexadecimal(!isHexadecimal)} /> Hexadecimal
        </label>
      </div>
    </Card>
  );
}

function Row(props: { row: VariableState; lanes: readonly number[]; isHexadecimal: boolean }): JSX.Element {
  const { name, type, values, isNew } = props.row;
  const shown = props.lanes.map((lane) => values[lane]);
  const isUniform = shown.every((value) => value === shown[0]);
  const isPhrase = isUniform && shown[0].includes(' ');
  const isSpread = isUniform && shown.length > 1 && shown[0].length > LONG_VALUE;
  return (
    <tr class={isNew && !isPhrase ? 'assigned' : ''}>
      <th scope="row">
        <code>{printable(name)}</code>
      </th>
      <td class={type.length > LONG_TYPE ? 'quiet' : 'quiet type'}>{printable(type)}</td>
      {isPhrase ? (
        <td class="quiet" colSpan={shown.length}>
          {printable(shown[0])}
        </td>
      ) : (
        (isSpread ? [shown[0]] : shown).map((value) => (
          <td colSpan={isSpread ? shown.length : 1}>
            <code>{printable(props.isHexadecimal ? inHexadecimal(value) : value) || '–'}</code>
            {isSpread && <span class="quiet"> in each</span>}
          </td>
        ))
      )}
    </tr>
  );
}
