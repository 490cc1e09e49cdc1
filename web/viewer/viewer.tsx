import type { JSX } from 'preact';
import { printable } from '../../src/report/terminal.ts';
import { statsLines } from '../../src/report/text.ts';
import type { RecordedResult } from '../../src/runner/result.ts';
import { type Cursor, useCursor } from './cursor.ts';
import { Hang } from './hang.tsx';
import { Textures } from './marks.tsx';
import { Findings, Output, Profile } from './outcome.tsx';
import { Source } from './source.tsx';
import { Panels, Stack, Variables } from './state.tsx';
import { Timeline } from './timeline.tsx';
import './theme.css';
import './viewer.css';

interface Props {
  readonly result: RecordedResult;
}

/** One run. It keeps its place in the recording, so give it a new `key` with a new result. */
export function Viewer({ result }: Props): JSX.Element {
  return (
    <section class="viewer" aria-label={`Run on ${result.device}`}>
      <Textures />
      <Verdict result={result} />
      {result.recording.moments.length > 0 ? <Replay result={result} /> : <Outcome result={result} />}
    </section>
  );
}

function Verdict({ result }: Props): JSX.Element {
  const { verdict, scenario, device, seed, findings, unmet, recording } = result;
  const isOk = verdict === 'ok';
  return (
    <header class={`verdict ${isOk ? 'good' : 'bad'}`}>
      <h2>
        {isOk ? '✓' : '✗'} {verdict} on {printable(device)}
      </h2>
      <span class="quiet">
        {recording.warpSize} lanes, {recording.reconvergence}; {printable(scenario)}
        {seed === 0 ? '' : `, seed ${seed}`}
      </span>
      {!isOk && <p>{printable(findings[0].message)}</p>}
      <p class="quiet">
        {statsLines(result).join(' ')}
        {unmet.length > 0 && `. The scenario expected otherwise: ${printable(unmet.join(' '))}`}
      </p>
    </header>
  );
}

function Replay({ result }: Props): JSX.Element {
  const cursor = useCursor(result);
  return (
    <>
      <Timeline cursor={cursor} />
      <div class="halves">
        <div>
          <Source cursor={cursor} sources={result.sources} />
          <Stack cursor={cursor} />
          <Variables cursor={cursor} />
          <Panels cursor={cursor} />
        </div>
        <Outcome result={result} cursor={cursor} />
      </div>
    </>
  );
}

function Outcome({ result, cursor }: Props & { cursor?: Cursor }): JSX.Element {
  return (
    <div>
      {cursor && result.recording.hang.length > 0 && <Hang cursor={cursor} />}
      {result.findings.length > 0 && <Findings result={result} cursor={cursor} />}
      <Output title="Output" text={result.stdout} />
      <Output title="Error output" text={result.stderr} />
      {result.profile.length > 0 && <Profile result={result} />}
    </div>
  );
}
