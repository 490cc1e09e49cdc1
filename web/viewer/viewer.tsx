import type { JSX } from 'preact';
import { printable } from '../../src/report/terminal.ts';
import { statsLines } from '../../src/report/text.ts';
import type { Standing } from '../../src/report/timeline/standing.ts';
import type { RecordedResult } from '../../src/runner/result.ts';
import { counted } from '../../src/support/text.ts';
import { type Cursor, useCursors } from './cursor.ts';
import { Hang } from './hang.tsx';
import { pressKey } from './keys.ts';
import { Textures } from './marks.tsx';
import { FinalMemory, Memory } from './memory.tsx';
import { Findings, Output, Profile } from './outcome.tsx';
import { Source } from './source.tsx';
import { Panels, Stack } from './state.tsx';
import { Timeline } from './timeline.tsx';
import { Variables } from './variables.tsx';
import './theme.css';
import './viewer.css';

const SIGNS = { good: '✓', doubtful: '!', bad: '✗' } as const;

export interface Run {
  readonly result: RecordedResult;
  readonly standing: Standing;
}

/** A run in which no warp took a step has no cursor. */
interface Side extends Run {
  readonly cursor?: Cursor;
}

type Part = (side: Side) => JSX.Element | null | undefined;

const atTheStep =
  (Shown: (props: { cursor: Cursor }) => JSX.Element | null): Part =>
  ({ cursor }) =>
    cursor && <Shown cursor={cursor} />;

const [source, variables, memory, stack, panels] = [Source, Variables, Memory, Stack, Panels].map(atTheStep);
const hang: Part = ({ cursor }) => (cursor?.recording.hang.length ? <Hang cursor={cursor} /> : null);
const findings: Part = ({ result, cursor }) => <Findings result={result} cursor={cursor} />;
const output: Part = ({ result }) => <Output title="Output" text={result.stdout} />;
const errors: Part = ({ result }) => <Output title="Error output" text={result.stderr} />;
const final: Part = ({ result, cursor }) => <FinalMemory recording={result.recording} cursor={cursor} />;
const profile: Part = ({ result }) => <Profile result={result} />;

/** Either way, what changes from step to step is near the chart. */
const ONE_COLUMN = [source, variables, memory, hang, findings, stack, panels, final, profile];
const TWO_COLUMNS = [
  [source, findings, stack, panels],
  [hang, variables, memory, final, profile],
];

/** One run, or the same on two devices. It keeps its place, so give it a new `key` with new runs. */
export function Viewer({ runs }: { runs: readonly Run[] }): JSX.Element {
  const hasSteps = runs.some(({ result }) => result.recording.moments.length > 0);
  return hasSteps ? <Replay runs={runs} /> : <Layout sides={runs} />;
}

function Replay({ runs }: { runs: readonly Run[] }): JSX.Element {
  const cursors = useCursors(runs.map(({ result }) => result).filter(({ recording }) => recording.moments.length > 0));
  return (
    <Layout sides={runs.map((run) => ({ ...run, cursor: cursors.find(({ result }) => result === run.result) }))} />
  );
}

function Layout({ sides }: { sides: readonly Side[] }): JSX.Element {
  const cursors = sides.flatMap(({ cursor }) => cursor ?? []);
  // Each part has a row to itself, so that two devices' cards line up.
  const rows = (parts: readonly Part[]): JSX.Element[] =>
    parts.map((part) => (
      <div class="sides">
        {sides.map((side) => (
          <div>{part(side)}</div>
        ))}
      </div>
    ));
  return (
    <section
      class="viewer"
      tabIndex={-1}
      aria-label={`Run on ${sides.map(({ result }) => result.device).join(' and ')}`}
      onKeyDown={(event) => pressKey(event, cursors)}
    >
      <Textures />
      {rows([(side) => <Verdict {...side} />, output, errors])}
      {cursors.length > 0 && <Timeline cursors={cursors} />}
      {sides.length === 1 && cursors.length > 0 ? (
        <div class="halves">
          {TWO_COLUMNS.map((parts) => (
            <div>{rows(parts)}</div>
          ))}
        </div>
      ) : (
        rows(ONE_COLUMN)
      )}
    </section>
  );
}

function Verdict({ result, standing: { tone, title, sentences } }: Run): JSX.Element {
  const { scenario, seed, recording, unchecked, ignored, suppressed } = result;
  const { warpSize, reconvergence, moments } = recording;
  const remarks = [
    ...unchecked,
    ...ignored,
    ...(suppressed.length > 0 ? [`Suppressed: ${counted(suppressed.length, 'finding')}.`] : []),
    ...(moments.length > 0 ? [] : ['There are no steps of a kernel to show.']),
  ];
  return (
    <header class={`verdict ${tone}`}>
      <h2>
        <span class="sign">{SIGNS[tone]}</span> {printable(title)}
      </h2>
      <span class="quiet">
        {warpSize > 0 && `${warpSize} lanes, ${reconvergence}; `}
        {printable(scenario)}
        {seed === 0 ? '' : `, seed ${seed}`}
      </span>
      {sentences.length > 0 && <p>{printable(sentences.join(' '))}</p>}
      <p class="quiet">{statsLines(result).join(' ')}</p>
      {remarks.length > 0 && <p class="quiet">{printable(remarks.join(' '))}</p>}
    </header>
  );
}
