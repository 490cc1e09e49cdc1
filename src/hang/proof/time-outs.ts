/*
 * A proof with the clock stopped shows that nothing but time can end the waits. This finds out what time does, by running
 * each loop that reads the clock at ever later times. It is a time-out if the lanes then leave the loop, having changed
 * nothing that matters before.
 */

import type { Instruction } from '../../isa/analysis/layout.ts';
import { type AgentView, instructionAt, type Machine, type Position, stopClock } from '../../sim/index.ts';
import { Fault } from '../../support/findings.ts';
import { Probe } from './probe.ts';
import type { Prover, Task } from './prover.ts';
import { runRounds, type Spin, spinOf } from './spin.ts';

export interface TimeOut {
  readonly agent: AgentView;
  /** Where the loop reads the clock. */
  readonly reading: Position;
  /** Roughly how long is left. */
  readonly ticks: number;
}

/** About 10 ms. A shorter wait is a try, which programs expect to fail, so the run goes on into its time-out. */
const SHORTEST_TIME_OUT = 2e7;
const FIRST_TRY = 2 ** 12;
const LAST_TRY = 2 ** 52;
const GROWTH = 1.25;
const ROUNDS = 4;

type Reaction = 'stays' | 'acts' | 'leaves' | 'traps';

/** One for each loop in which the clock matters, the soonest first. Nothing, unless they are all time-outs. */
export function findTimeOuts(machine: Machine, { subjects, isOutput }: Task, { slice }: Prover): TimeOut[] | undefined {
  const probe = new Probe(machine, { isOutput });
  const timeOuts = new Map<Instruction, TimeOut>();
  const readsClock = (instructions: ReadonlySet<Instruction>): boolean =>
    [...slice.clockReadings].some((one) => instructions.has(one));
  const reactionAt = (spin: Spin, ticks: number): Reaction => {
    let reaction: Reaction = 'leaves';
    probe.with(spin.subject.agent, spin.subject.group, (start) => {
      probe.restore(spin.snapshot ?? start);
      stopClock(probe.agent, probe.agent.clock + ticks);
      try {
        if (runRounds(probe, spin, ROUNDS)) return;
      } catch (error) {
        if (error instanceof Fault) reaction = 'traps';
        throw error;
      }
      const isNew = (word: number): boolean => slice.hasWord(word) && !usual.has(word);
      const usual = new Set(spin.cycle?.flatMap(({ to }) => [...to.snapshot.words.keys()]));
      reaction = [...probe.save().words.keys()].some(isNew) ? 'acts' : 'stays';
    });
    return reaction;
  };
  for (const subject of subjects) {
    if (!subject.states.some(({ edges }) => edges.some(({ trace }) => readsClock(trace.instructions)))) continue;
    const spin = spinOf(subject);
    const reading = spin?.cycle
      ?.flatMap(({ trace }) => trace.clockReadings)
      .find((at) => slice.clockReadings.has(instructionAt(at)));
    if (!spin || !reading) return undefined;
    const place = instructionAt(reading);
    if (timeOuts.has(place)) continue;
    let [ticks, reaction]: [number, Reaction] = [FIRST_TRY, 'stays'];
    while (reaction === 'stays' && ticks < LAST_TRY) {
      ticks = Math.ceil(ticks * GROWTH);
      reaction = reactionAt(spin, ticks);
    }
    if (reaction !== 'traps' && (reaction !== 'leaves' || ticks < SHORTEST_TIME_OUT)) return undefined;
    let tooSoon = ticks / GROWTH;
    while (ticks - tooSoon > ticks / 1000) {
      const middle = Math.floor((tooSoon + ticks) / 2);
      if (reactionAt(spin, middle) === 'stays') tooSoon = middle;
      else ticks = middle;
    }
    timeOuts.set(place, { agent: subject.agent, reading, ticks });
  }
  return [...timeOuts.values()].sort((a, b) => a.ticks - b.ticks);
}
