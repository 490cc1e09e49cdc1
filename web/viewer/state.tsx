import type { JSX } from 'preact';
import { printable } from '../../src/report/terminal.ts';
import { describePlace } from '../../src/report/timeline/columns.ts';
import { Card, Table } from './card.tsx';
import { type Cursor, clamp } from './cursor.ts';
import { STATE_NAMES, Swatch } from './marks.tsx';

const LANES_SHOWN = 4;

export function Stack({ cursor }: { cursor: Cursor }): JSX.Element {
  const { recording, column, inRuntime } = cursor;
  const where = (site: number): string => {
    const { stack } = recording.sites[site];
    const own = stack.filter(({ library }) => !library);
    const frames = inRuntime || own.length === 0 ? stack : own;
    return frames.map((frame) => describePlace(frame, column.place)).join(', from ');
  };
  return (
    <Card title="Reconvergence stack">
      <Table head={['Lanes', 'State', 'Where']}>
        {column.groups.map(({ who, state, site }) => (
          <tr>
            <td>{who}</td>
            <td>
              <Swatch state={state} /> {STATE_NAMES[state]}
            </td>
            <td>{printable(where(site))}</td>
          </tr>
        ))}
      </Table>
      <p class="quiet">
        {recording.reconvergence === 'lockstep'
          ? 'This device runs in lockstep. Parked lanes stay put until the lanes above them arrive, or pass by.'
          : 'This device schedules lanes independently. Parked lanes wait at a join too, but go on alone if the others spin or block.'}
      </p>
    </Card>
  );
}

/** What the selected lane and its neighbours hold after the cursor's step. */
export function Variables({ cursor }: { cursor: Cursor }): JSX.Element {
  const { recording, byWarp, warp, column, lane, inRuntime } = cursor;
  const held = new Map<number, { values: readonly string[]; isNew: boolean }>();
  for (const index of byWarp[warp].filter((moment) => moment <= column.last)) {
    for (const [variable, values] of recording.moments[index].writes ?? []) {
      held.set(variable, { values, isNew: index >= column.first });
    }
  }
  const inProgress = new Set(column.groups.flatMap(({ site }) => recording.sites[site].functions));
  const rows = [...held]
    .map(([variable, holding]) => ({ ...recording.variables[variable], ...holding }))
    .filter((row) => inProgress.has(row.function) && (inRuntime || !row.library));
  const first = clamp(lane - 1, 0, Math.max(0, recording.lanes - LANES_SHOWN));
  const lanes = [...column.states.keys()].slice(first, first + LANES_SHOWN);
  return (
    <Card title="Variables after this step">
      {rows.length === 0 ? (
        <p class="quiet">No variable has a value yet.</p>
      ) : (
        <Table head={['Name', ...lanes.map((one) => `${one === lane ? '▸ ' : ''}lane ${one}`)]}>
          {rows.map(({ name, values, isNew }) => (
            <tr class={isNew ? 'assigned' : ''}>
              <th scope="row">
                <code>{printable(name)}</code> {isNew && <span class="quiet">just set</span>}
              </th>
              {lanes.map((one) => (
                <td>
                  <code>{values[values.length === 1 ? 0 : one] || '–'}</code>
                </td>
              ))}
            </tr>
          ))}
        </Table>
      )}
      {recording.lanes > LANES_SHOWN && (
        <label class="quiet">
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
    </Card>
  );
}

/** The runtimes' tables, as this warp's block last saw them. */
export function Panels({ cursor }: { cursor: Cursor }): JSX.Element {
  const { recording, column } = cursor;
  const { moments, warps } = recording;
  const { block, launch } = warps[cursor.warp];
  const sampled = moments.findLastIndex(
    ({ warp, panels }, index) =>
      index <= column.last && panels !== undefined && warps[warp].block === block && warps[warp].launch === launch,
  );
  return (
    <>
      {recording.panels[moments[sampled]?.panels ?? -1]?.map(({ title, summary, columns, rows }) => (
        <Card title={title}>
          {rows.length > 0 && (
            <Table head={columns}>
              {rows.map((row) => (
                <tr>
                  {row.map((cell) => (
                    <td>{printable(cell)}</td>
                  ))}
                </tr>
              ))}
            </Table>
          )}
          <p class="quiet">
            {summary} {sampled < column.last && 'This was recorded at an earlier step.'}
          </p>
        </Card>
      ))}
    </>
  );
}
