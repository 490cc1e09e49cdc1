import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { printable } from '../../src/report/terminal.ts';
import { describeGroup, describeSite } from '../../src/report/timeline/columns.ts';
import { describeOmission } from '../../src/report/timeline/text.ts';
import type { LaneState } from '../../src/runner/recording/recording.ts';
import { capitalize, withSeparators } from '../../src/support/text.ts';
import { Card } from './card.tsx';
import type { Cursor } from './cursor.ts';
import { nextChange } from './keys.ts';
import { Lanes } from './lanes.tsx';
import { STATE_NAMES, Swatch } from './marks.tsx';
import { Warps } from './warps.tsx';

const MOST_GROUPS_TOLD = 3;

/** The chart of each device, and one set of controls. */
export function Timeline({ cursors }: { cursors: readonly Cursor[] }): JSX.Element {
  const cursor = cursors.find(({ leads }) => leads) as Cursor;
  const { slots, index, parting, step } = cursor;
  const isPair = cursors.length > 1;
  return (
    <Card title="Lanes" class="timeline">
      {!isPair && cursor.recording.warps.length > 1 && <Warps cursor={cursor} />}
      {cursors.map((own) => (
        <>
          {isPair && (
            <div class="quiet">
              <b>{printable(own.result.device)}</b>, {printable(own.recording.warps[own.warp].name)}
            </div>
          )}
          <Lanes cursor={own} others={cursors.filter((other) => other !== own)} summary={narrate(own)} />
        </>
      ))}
      <div class="controls">
        <button type="button" onClick={() => step(0)} title="Home">
          Start
        </button>
        <button type="button" onClick={() => step(index - 1)} title="Left arrow">
          ← Back
        </button>
        <button type="button" onClick={() => step(index + 1)} title="Right arrow">
          Step →
        </button>
        <button type="button" onClick={() => step(nextChange(cursors, 1))} title="Shift and right arrow">
          Next split or join
        </button>
        {parting !== undefined && (
          <button type="button" class="parts" onClick={() => step(parting)}>
            Where they part
          </button>
        )}
        <input
          type="range"
          aria-label="Step"
          max={slots.length - 1}
          value={index}
          onInput={({ currentTarget }) => step(currentTarget.valueAsNumber)}
        />
        <span class="count">
          {withSeparators(index + 1)} of {withSeparators(slots.length)}
        </span>
      </div>
      {cursors.map((own) => (
        <p class="narration">
          {isPair && <b>{printable(own.result.device)}: </b>}
          {narrate(own)}
        </p>
      ))}
      {isPair && parting === index && <p class="notice">The devices part here.</p>}
      {isPair && parting === undefined && <p class="quiet">These threads take the same steps on both devices.</p>}
      <Settings cursor={cursor} />
      {cursors.map(({ recording }) => recording.omitted > 0 && <p class="notice">{describeOmission(recording)}</p>)}
    </Card>
  );
}

function Settings({ cursor }: { cursor: Cursor }): JSX.Element {
  const { warps, sites } = cursor.recording;
  const options = useMemo(() => {
    const hasLaunches = warps.some(({ launch }) => launch !== warps[0].launch);
    return warps.map(({ name, kernel, launch }, index) => (
      <option value={index}>{printable(hasLaunches ? `${name} of ${kernel}, launch ${launch}` : name)}</option>
    ));
  }, [warps]);
  return (
    <div class="controls quiet">
      {warps.length > 1 && (
        <label>
          <select
            aria-label="Warp"
            value={cursor.warp}
            onChange={(event) => cursor.selectWarp(Number(event.currentTarget.value))}
          >
            {options}
          </select>{' '}
          of {withSeparators(warps.length)} warps
        </label>
      )}
      <label>
        <input type="checkbox" checked={cursor.folds} onChange={() => cursor.setFolds(!cursor.folds)} /> Fold repeated
        rounds
      </label>
      {sites.some(({ stack }) => stack[0].library) && (
        <label>
          <input type="checkbox" checked={cursor.inRuntime} onChange={() => cursor.setInRuntime(!cursor.inRuntime)} />{' '}
          Step into the runtime
        </label>
      )}
      <span class="legend">
        {Object.entries({ ...STATE_NAMES, exited: 'exited' }).map(([state, name]) => (
          <span>
            <Swatch state={state as LaneState} /> {name}
          </span>
        ))}
      </span>
    </div>
  );
}

function narrate({ recording, column, inRuntime, slots, index }: Cursor): string {
  if (!slots[index]) return slots.slice(index).some(Boolean) ? 'It has no such step.' : 'It takes no more steps.';
  const { groups, place, splits, joins, fold, skipped } = column;
  const [running, ...waiting] = groups;
  const others = waiting.slice(0, MOST_GROUPS_TOLD).map((group) => describeGroup(recording, group, place, inRuntime));
  if (waiting.length > MOST_GROUPS_TOLD) others.push('others waiting elsewhere');
  const verb = running.lanes.length === 1 ? 'runs' : 'run';
  const sentences = [
    skipped && `${withSeparators(skipped)} steps were left out here.`,
    splits && 'The lanes have split.',
    joins && 'Lanes have joined.',
    `${capitalize(running.who)} ${verb} ${describeSite(recording, running.site, place, inRuntime)}${others.length > 0 ? `, with ${others.join(' and ')}` : ''}.`,
    fold && `This is the last of ${withSeparators(fold.rounds)} rounds that look alike.`,
  ];
  return printable(sentences.filter(Boolean).join(' '));
}
