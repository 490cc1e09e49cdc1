import type { JSX } from 'preact';
import { printable } from '../../src/report/terminal.ts';
import { describePlace } from '../../src/report/timeline/columns.ts';
import { Card, Table } from './card.tsx';
import type { Cursor } from './cursor.ts';
import { STATE_NAMES, Swatch } from './marks.tsx';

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
