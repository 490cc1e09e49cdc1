import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { printable } from '../../src/report/terminal.ts';
import { memoryAt, touchesOf } from '../../src/report/timeline/state.ts';
import {
  KEPT_ELEMENTS,
  type RecordedRegion,
  type Recording,
  type Touch,
} from '../../src/runner/recording/recording.ts';
import { formatLanes, maskOf } from '../../src/support/masks.ts';
import { counted, withSeparators } from '../../src/support/text.ts';
import { Card } from './card.tsx';
import type { Cursor } from './cursor.ts';

const PAGE = 32;
const MOST_TOLD = 4;

/** Those that the cursor's warp can reach. */
function regionsAt({ recording: { regions, warps }, warp }: Cursor): RecordedRegion[] {
  const { launch, block, rank } = warps[warp];
  return regions.filter(
    (region) =>
      region.rank === rank &&
      (region.block ? region.block === block && region.launch === launch : region.launch <= launch),
  );
}

/** Buffers, and the block's shared memory, with what the step has read and written. */
export function Memory({ cursor }: { cursor: Cursor }): JSX.Element | null {
  const { recording, column } = cursor;
  const contents = useMemo(() => memoryAt(recording, column.last), [column]);
  const touches = touchesOf(recording, column);
  const regions = regionsAt(cursor);
  if (regions.length === 0) return null;
  return (
    <Card title="Memory after this step">
      {regions.map((region) => {
        const index = recording.regions.indexOf(region);
        const own = touches.filter((touch) => touch.region === index);
        const isTouched = (element: number, writes: boolean): boolean =>
          own.some(
            (touch) =>
              touch.writes === writes &&
              touch.indices.some((at) => at !== null && element >= at && element < at + touch.count),
          );
        const focus = own[0]?.indices[cursor.lane] ?? own[0]?.indices.find((at) => at !== null);
        return (
          <Region key={index} region={region} focus={focus ?? undefined} remarks={own.map(tell)}>
            {(element) => (
              <Cell
                index={element}
                class={isTouched(element, true) ? 'written' : isTouched(element, false) ? 'read' : ''}
              >
                {contents[index][element] || '–'}
              </Cell>
            )}
          </Region>
        );
      })}
    </Card>
  );
}

/** What the run left, with what the scenario expects. */
export function FinalMemory({ recording, cursor }: { recording: Recording; cursor?: Cursor }): JSX.Element | null {
  const shared = cursor ? regionsAt(cursor).filter(({ block }) => block) : [];
  const regions = [...recording.regions.filter(({ block }) => !block), ...shared];
  if (regions.length === 0) return null;
  const hasRanks = regions.some(({ rank }) => rank > 0);
  return (
    <Card title="Memory at the end">
      {regions
        .toSorted((one, other) => Number(!one.expected) - Number(!other.expected))
        .map((region) => {
          const { final, expected, mismatches = [], rank } = region;
          const wrong = new Set(mismatches.map(([index]) => index));
          const remarks = [...(hasRanks ? [`On rank ${rank}.`] : []), ...(expected ? [compare(region)] : [])];
          return (
            <Region
              key={recording.regions.indexOf(region)}
              region={region}
              focus={mismatches[0]?.[0]}
              remarks={remarks}
            >
              {(index) => (
                <Cell index={index} class={wrong.has(index) ? 'wrong' : ''}>
                  {final[index] || '–'}
                  {expected?.[index] && (
                    <span class="expected">{wrong.has(index) ? `not ${expected[index]}` : '✓'}</span>
                  )}
                </Cell>
              )}
            </Region>
          );
        })}
    </Card>
  );
}

function compare({ name, expected = [], mismatches = [] }: RecordedRegion): string {
  if (mismatches.length === 0) return 'Every value that the scenario expects is there.';
  const [[index, got, wanted]] = mismatches;
  const others = mismatches.length > 1 && mismatches.every(([at]) => at < expected.length);
  return `${name}[${index}]: expected ${wanted}, got ${got}.${others ? ` In all, ${mismatches.length} values differ.` : ''}`;
}

function tell({ writes, indices }: Touch): string {
  const lanes = [...indices.keys()].filter((lane) => indices[lane] !== null);
  const elements = [...new Set(lanes.map((lane) => indices[lane]))];
  const told = elements.length > MOST_TOLD ? [...elements.slice(0, MOST_TOLD - 1), '…', elements.at(-1)] : elements;
  return `${writes ? 'Written' : 'Read'} by ${formatLanes(maskOf(lanes))}: ${elements.length > 1 ? 'elements' : 'element'} ${told.join(', ')}.`;
}

interface RegionProps {
  readonly region: RecordedRegion;
  /** An element to turn to, whenever it changes. */
  readonly focus?: number;
  readonly remarks: readonly string[];
  readonly children: (index: number) => JSX.Element;
}

function Region({ region, focus, remarks, children: cell }: RegionProps): JSX.Element {
  const { name, type = 'words', length, block } = region;
  const [turned, setTurned] = useState({ focus, page: Math.floor((focus ?? 0) / PAGE) });
  const kept = Math.min(length, KEPT_ELEMENTS);
  const pages = Math.ceil(kept / PAGE);
  const page = Math.min(
    pages - 1,
    focus === undefined || focus === turned.focus ? turned.page : Math.floor(focus / PAGE),
  );
  const turn = (label: string, to: number): JSX.Element => (
    <button
      type="button"
      aria-label={`${label} elements of ${name}`}
      disabled={to < 0 || to >= pages}
      onClick={() => setTurned({ focus, page: to })}
    >
      {to < page ? '‹' : '›'}
    </button>
  );
  return (
    <section class="region" aria-label={name}>
      <div class="controls">
        <code>{printable(name)}</code>
        <span class="quiet">
          {type} × {withSeparators(length)}
          {block && `, shared in ${block}`}
          {kept < length && `; only the first ${counted(kept, 'element')} are kept`}
        </span>
        {pages > 1 && (
          <span class="pages">
            {turn('Earlier', page - 1)} {turn('Later', page + 1)}
          </span>
        )}
      </div>
      <div class="cells">
        {Array.from({ length: Math.min(PAGE, kept - page * PAGE) }, (_, at) => cell(page * PAGE + at))}
      </div>
      {remarks.length > 0 && <p class="quiet">{printable([...new Set(remarks)].slice(0, MOST_TOLD).join(' '))}</p>}
    </section>
  );
}

function Cell(props: { index: number; class: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`cell ${props.class}`}>
      <span class="index">{props.index}</span>
      <code>{props.children}</code>
    </div>
  );
}
