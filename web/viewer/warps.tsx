import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { printable } from '../../src/report/terminal.ts';
import type { Recording } from '../../src/runner/recording/recording.ts';
import { type Cursor, clamp } from './cursor.ts';

const MOST_ROWS = 4;

interface Span {
  readonly state: 'running' | 'barrier';
  readonly start: number;
  end: number;
}

/** When the selected warp and its neighbours had their turns, on one clock. */
export function Warps({ cursor }: { cursor: Cursor }): JSX.Element {
  const { recording, byWarp, warp, column } = cursor;
  const { warps, moments } = recording;
  const first = clamp(warp - (warp % MOST_ROWS), 0, Math.max(0, warps.length - MOST_ROWS));
  const rows = useMemo(
    () => byWarp.slice(first, first + MOST_ROWS).map((_, row) => spansOf(recording, byWarp[first + row], first + row)),
    [recording, first],
  );
  const hasLaunches = warps.some(({ launch }) => launch !== warps[0].launch);
  const label = ({ name, kernel }: Recording['warps'][number]): string => (hasLaunches ? `${kernel}, ${name}` : name);
  const share = (count: number): string => `${(100 * count) / moments.length}%`;
  const point = (event: PointerEvent, own: readonly number[]): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const wanted = ((event.clientX - left) / width) * moments.length;
    cursor.jump(own.findLast((moment) => moment <= wanted) ?? own[0]);
  };
  return (
    <div class="warps" aria-hidden="true">
      {rows.map((spans, row) => (
        <>
          <span class={first + row === warp ? 'selected' : ''}>{printable(label(warps[first + row]))}</span>
          <svg aria-hidden="true" onPointerDown={(event) => point(event, byWarp[first + row])}>
            {spans.map(({ state, start, end }) => (
              <rect class={state} x={share(start)} width={share(end - start)} y="20%" height="60%" />
            ))}
            <rect class="pointer" x={share(column.last + 0.5)} width={2} height="100%" />
          </svg>
        </>
      ))}
    </div>
  );
}

function spansOf({ moments, warps }: Recording, own: readonly number[], warp: number): Span[] {
  const spans: Span[] = [];
  for (const [order, index] of own.entries()) {
    const last = spans.at(-1);
    if (last?.state === 'running' && last.end === index) last.end++;
    else spans.push({ state: 'running', start: index, end: index + 1 });
    const resumes = own[order + 1] ?? (warps[warp].fate ? moments.length : 0);
    if (moments[index].sync === 'barrier' && resumes > index + 1) {
      spans.push({ state: 'barrier', start: index + 1, end: resumes });
    }
  }
  return spans;
}
