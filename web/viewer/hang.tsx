import type { JSX } from 'preact';
import { printable } from '../../src/report/terminal.ts';
import type { Party } from '../../src/runner/recording/recording.ts';
import { Card } from './card.tsx';
import type { Cursor } from './cursor.ts';
import { StackLinks } from './link.tsx';

const letter = (party: number): string => String.fromCharCode(65 + party);

/** Who waits for whom. Arrows go down on the left and up on the right, so that a cycle looks like one. */
export function Hang({ cursor }: { cursor: Cursor }): JSX.Element {
  const { hang } = cursor.recording;
  const arrows = hang.flatMap(({ awaits }, from) => awaits.map(({ party }) => ({ from, to: party })));
  return (
    <Card title="Who waits for whom">
      <div class="hang">
        {hang.map((party, index) => (
          <div class="party" style={{ gridRow: `${2 * index + 1} / span 2` }}>
            <b class="letter">{letter(index)}</b>
            <Description party={party} cursor={cursor} />
          </div>
        ))}
        {arrows.map(({ from, to }) => (
          <div
            class={`arrow ${from < to ? 'down' : 'up'}`}
            style={{
              gridRow: `${2 * Math.min(from, to) + 2} / ${2 * Math.max(from, to) + 2}`,
              width: `${0.8 + 0.5 * Math.abs(from - to)}rem`,
            }}
          />
        ))}
      </div>
    </Card>
  );
}

function Description({ party, cursor }: { party: Party; cursor: Cursor }): JSX.Element {
  const { who, doing, site, warp, awaits } = party;
  const stack = site === undefined ? undefined : cursor.recording.sites[site].stack;
  const moment = cursor.byWarp[warp ?? cursor.warp].at(-1) as number;
  return (
    <div>
      <b>{printable(who)}</b>
      <div>
        {printable(doing)}
        {stack && (
          <>
            {', '}
            <StackLinks stack={stack} cursor={cursor} moment={() => moment} />.
          </>
        )}{' '}
        {awaits.map(({ party: other, why }) => (
          <span>
            Waiting for <b>{letter(other)}</b> {printable(why)}.{' '}
          </span>
        ))}
        {awaits.length === 0 && stack && 'Nobody was found who could end this wait.'}
      </div>
    </div>
  );
}
