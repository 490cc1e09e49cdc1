import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { printable } from '../../src/report/terminal.ts';
import { type VariableState, variablesAt } from '../../src/report/timeline/state.ts';
import { Card, Table } from './card.tsx';
import { type Cursor, clamp } from './cursor.ts';

const LANES_SHOWN = 4;

/** A parameter that points to the buffer of its own name says nothing. */
const isBuffer = ({ name, values }: VariableState): boolean => values.every((value) => !value || value === `&${name}`);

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
  const isPhrase = shown[0].includes(' ') && shown.every((value) => value === shown[0]);
  return (
    <tr class={isNew && !isPhrase ? 'assigned' : ''}>
      <th scope="row">
        <code>{printable(name)}</code>
      </th>
      <td class="quiet">{printable(type)}</td>
      {isPhrase ? (
        <td class="quiet" colSpan={shown.length}>
          {printable(shown[0])}
        </td>
      ) : (
        shown.map((value) => (
          <td>
            <code>{printable(props.isHexadecimal ? inHexadecimal(value) : value) || '–'}</code>
          </td>
        ))
      )}
    </tr>
  );
}
