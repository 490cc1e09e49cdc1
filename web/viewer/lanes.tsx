import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Column, statesOf } from '../../src/report/timeline/columns.ts';
import type { RecordedWarp } from '../../src/runner/recording/recording.ts';
import { withSeparators } from '../../src/support/text.ts';
import { type Cursor, clamp } from './cursor.ts';
import { textScale, useWidth } from './marks.tsx';

const LEFT = 52;
const TOP = 36;
const BOTTOM = 20;
const FATE_WIDTH = 64;
const COLUMN_WIDTH = { least: 30, most: 72 };
/** A warp with more lanes has one bar for neighbours in the same state, and a label on only some. */
const FEW_LANES = 8;

interface Props {
  readonly cursor: Cursor;
  /** Of the charts that this one lines up with. */
  readonly others: readonly Cursor[];
  readonly summary: string;
}

const fateOf = ({ recording, warp }: Cursor): RecordedWarp['fate'] => recording.warps[warp].fate;

/** The selected warp's lanes against its steps. Only the steps that fit around the cursor are drawn. */
export function Lanes({ cursor, others, summary }: Props): JSX.Element {
  const { recording, slots: columns, index, lane, parting } = cursor;
  const { lanes } = recording;
  const fate = fateOf(cursor);
  const [element, pixels] = useWidth();
  const scale = textScale();
  const room = pixels / scale - LEFT - 2 - ([cursor, ...others].some(fateOf) ? FATE_WIDTH : 0);
  const count = clamp(Math.floor(room / COLUMN_WIDTH.least), 1, columns.length);
  const width = clamp(room / count, COLUMN_WIDTH.least, COLUMN_WIDTH.most);
  const laneHeight = clamp(Math.floor((others.length > 0 ? 96 : 128) / lanes), 2, others.length > 0 ? 16 : 22);
  const bottom = TOP + lanes * laneHeight;

  // The view moves only when the cursor comes near its edge.
  const scroll = useRef(0);
  const margin = Math.min(2, (count - 1) >> 1);
  const start = clamp(clamp(scroll.current, index + margin + 1 - count, index - margin), 0, columns.length - count);
  scroll.current = start;
  const shown = columns.slice(start, start + count);
  // The other device may go on after this one's last step.
  const end = columns.findLastIndex(Boolean) + 1;
  const xOf = (column: number): number => LEFT + (column - start) * width;

  const point = ({ clientX, clientY }: PointerEvent): void => {
    const box = (element.current as HTMLElement).getBoundingClientRect();
    const [x, y] = [(clientX - box.left) / scale, (clientY - box.top) / scale];
    if (x >= LEFT) cursor.step(start + Math.floor((x - LEFT) / width));
    if (y >= TOP && y < bottom) cursor.selectLane(Math.floor((y - TOP) / laneHeight));
  };

  const labelled = [...Array(lanes).keys()].filter(
    (one) => lanes <= FEW_LANES || one % (laneHeight < 3 ? 2 * FEW_LANES : FEW_LANES) === 0,
  );
  return (
    <div
      class="chart"
      ref={element}
      role="slider"
      tabIndex={0}
      aria-label="Lanes against time"
      aria-valuemin={1}
      aria-valuemax={columns.length}
      aria-valuenow={index + 1}
      aria-valuetext={summary}
      onPointerDown={point}
    >
      <svg aria-hidden="true" width={pixels} height={(bottom + BOTTOM) * scale}>
        <g transform={`scale(${scale})`}>
          <rect class="cursor" x={xOf(index)} y={1} width={width} height={bottom + 2} rx={3} />
          <text class="axis" x={LEFT - 8} y={TOP - 6}>
            line
          </text>
          {labelled.map((one) => (
            <text class="axis" x={LEFT - 8} y={TOP + (one + 0.5) * laneHeight + 4}>
              {one === 0 || lanes <= FEW_LANES ? `lane ${one}` : one}
            </text>
          ))}
          <path class="pointer" d={`M${LEFT - 6} ${TOP + (lane + 0.5) * laneHeight - 4}l5 4l-5 4z`} />
          {shown.map(
            (column, offset) =>
              column && (
                <g transform={`translate(${xOf(start + offset)})`}>
                  <Bars states={column.states} width={width} laneHeight={laneHeight} />
                  <Captions column={column} width={width} bottom={bottom} isFirst={offset === 0} />
                </g>
              ),
          )}
          {parting !== undefined && parting >= start && parting < start + count && (
            <path class="parting" d={`M${xOf(parting)} 0V${bottom + 6}`} />
          )}
          {fate && end > start && end <= start + count && (
            <g transform={`translate(${xOf(end) + 4})`}>
              <Bars states={statesOf(recording, fate)} width={FATE_WIDTH - 4} laneHeight={laneHeight} />
              <text class="forever" x={FATE_WIDTH / 2 - 2} y={TOP - 6}>
                for ever
              </text>
            </g>
          )}
        </g>
      </svg>
    </div>
  );
}

function Bars({
  states,
  width,
  laneHeight,
}: {
  states: Column['states'];
  width: number;
  laneHeight: number;
}): JSX.Element {
  const isFew = states.length <= FEW_LANES;
  const starts = [...states.keys()].filter((lane) => isFew || lane === 0 || states[lane] !== states[lane - 1]);
  // Running lanes are drawn last, so that their neighbours' outlines cannot hide a single one.
  const bars = starts
    .map((lane, i) => ({ lane, end: starts[i + 1] ?? states.length }))
    .sort((one, other) => Number(states[one.lane] === 'running') - Number(states[other.lane] === 'running'));
  const gap = isFew ? 2 : 0;
  return (
    <>
      {bars.map(({ lane, end }) => (
        <rect
          class={states[lane] ?? 'exited'}
          x={2}
          y={TOP + lane * laneHeight + gap}
          width={width - 4}
          height={(end - lane) * laneHeight - 2 * gap}
        />
      ))}
    </>
  );
}

function Captions(props: { column: Column; width: number; bottom: number; isFirst: boolean }): JSX.Element {
  const { column, width, bottom, isFirst } = props;
  const { place, splits, joins, sync, fold, skipped } = column;
  const event = splits && joins ? 'mix' : splits ? 'split' : joins ? 'join' : sync ? 'sync' : '';
  const ends = fold && [fold.offset === 0 ? 'v-4v4' : '', fold.offset === fold.length - 1 ? 'v-4' : ''];
  return (
    <>
      <text class="event" x={width / 2} y={14}>
        {skipped ? 'gap' : event}
      </text>
      <text x={width / 2} y={TOP - 6}>
        {place.line}
      </text>
      {skipped && <path class="gap" d={`M0 0V${bottom + 6}`} />}
      {ends && <path class="fold" d={`M1 ${bottom + 7}${ends[0]}h${width - 2}${ends[1]}`} />}
      {fold && (fold.offset === 0 || isFirst) && (
        <text class="rounds" x={2} y={bottom + 19}>
          ×{withSeparators(fold.rounds)}
        </text>
      )}
    </>
  );
}
