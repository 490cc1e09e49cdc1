/*
 * What `clock` reads. A loop that waits for nothing but the clock would take as long to simulate as its delay is long, so
 * the clock speeds up inside one: each reading skips a share of the time that the loop has already waited. The delay
 * then ends in a few hundred rounds, a little late, as it may on any device.
 */
import type { Instruction } from '../../isa/analysis/layout.ts';
import { loopsAround } from '../../isa/analysis/loops.ts';
import { isDelayLoop } from '../../isa/analysis/polling.ts';
import type { CodeAgent } from '../engine/code-agent.ts';
import type { Position } from '../engine/splits.ts';
import { isWarp } from '../events/views.ts';

/** Shorter delays run tick by tick. */
const SHORTEST_SKIPPED = 2 ** 13;
const SHARE_SKIPPED = 1 / 32;
/** A warp may read only 32 bits of its clock, and must not miss their wrap. */
const LONGEST_SKIP = 2 ** 24;

const delayLatches = new WeakMap<Instruction, boolean>();
/** The delay loop that made each agent's last reading, and when it made its first. */
const delays = new WeakMap<CodeAgent, { readonly latch: Instruction; readonly since: number }>();
const stoppedClocks = new WeakMap<CodeAgent, number>();

/** The latch of the innermost loop around a position, through calls too, if that loop waits for the clock alone. */
export function delayLoopAround(position: Position): Instruction | undefined {
  const { code, image } = position.call.frame.routine;
  const loop = loopsAround(code, position.pc).at(-1);
  if (!loop) return position.call.site && delayLoopAround(position.call.site);
  const latch = code[loop.latch];
  if (!delayLatches.has(latch)) delayLatches.set(latch, isDelayLoop(code, loop.latch, image.program));
  return delayLatches.get(latch) ? latch : undefined;
}

export function readClock(agent: CodeAgent, position: Position): number {
  const latch = delayLoopAround(position);
  const stopped = stoppedClocks.get(agent);
  if (stopped !== undefined) {
    if (latch) agent.clock = Math.max(agent.clock, stopped) + LONGEST_SKIP;
    return latch ? agent.clock : stopped;
  }
  const delay = delays.get(agent);
  if (!latch) delays.delete(agent);
  else if (delay?.latch !== latch) delays.set(agent, { latch, since: agent.clock });
  else if (agent.clock - delay.since > SHORTEST_SKIPPED)
    agent.clock += Math.min(
      Math.floor((agent.clock - delay.since) * SHARE_SKIPPED),
      isWarp(agent) ? LONGEST_SKIP : Infinity,
    );
  return agent.clock;
}

/** For a run that will be undone: every reading outside a delay loop gives `time`. With none, the clock goes on. */
export function stopClock(agent: CodeAgent, time: number | undefined): void {
  if (time === undefined) stoppedClocks.delete(agent);
  else stoppedClocks.set(agent, time);
}
