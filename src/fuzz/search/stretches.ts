/*
 * A long stretch of plain accesses, such as a loop that clears a table, would take a search thousands of short turns. The
 * first run measures such stretches, and later runs cross one in a few turns that stop just short of where it ended then.
 */
import { type Access, type Agent, instructionAt, type Observer } from '../../sim/index.ts';
import { isMarkedAccess } from './lanes.ts';

/** So many accesses at either end of a stretch are left to the strategy. */
const MARGIN = 16;
const LONG = 16 * MARGIN;

export class Stretches implements Observer {
  private readonly current = new Map<Agent, number>();
  private readonly ended = new Set<number>();

  /** @param known the lengths that an earlier run measured, in ascending order. */
  constructor(private readonly known: readonly number[] = []) {}

  /** Of the long ones that an atomic or volatile access has ended, in ascending order. */
  get lengths(): number[] {
    return [...this.ended].sort((a, b) => a - b);
  }

  memoryAccess(access: Access): void {
    if (access.space === 'private') return;
    const length = this.current.get(access.agent) ?? 0;
    const ends = isMarkedAccess(instructionAt(access));
    if (ends && length >= LONG) this.ended.add(length);
    this.current.set(access.agent, ends ? 0 : length + 1);
  }

  /** How many choice points the agent can pass and still be well within its stretch. Each access is one. */
  stepsWithin(agent: Agent): number {
    const length = this.current.get(agent) ?? 0;
    const end = length < MARGIN ? undefined : this.known.find((other) => other >= length);
    return end === undefined ? 0 : end - length - MARGIN;
  }
}
