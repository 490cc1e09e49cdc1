import type { CostTable } from '../costs/table.ts';
import { endsSchedule } from './actions.ts';
import { isInstruction, type MachineInstruction, type Source } from './select.ts';
import type { Timeline } from './timeline.ts';

/** A value, and the registers that are free again once it has been read. */
interface LiveValue {
  readonly words: number;
  unread: number;
}

interface ScheduledNode extends LiveValue {
  readonly instruction: MachineInstruction;
  /** Its place in the source's order. */
  readonly index: number;
  readonly operands: readonly LiveValue[];
  readonly readers: ScheduledNode[];
  readonly followers: ScheduledNode[];
  /** The length of the longest chain from it to the end. */
  height: number;
  unscheduledBefore: number;
  ready: number;
}

/** Only the oldest so many are looked at, which bounds the time to cost a very long region. */
const CANDIDATES = 48;

const closes = ({ instruction: { action } }: ScheduledNode): boolean => action !== undefined && endsSchedule(action);
const growthOf = ({ words, unread, operands }: ScheduledNode): number =>
  operands.reduce((growth, operand) => growth - (operand.unread === 1 ? operand.words : 0), unread > 0 ? words : 0);

/** Issues whatever can go soonest, longest chain first. Once the registers are full it keeps to the source's order. */
export function listSchedule(
  instructions: readonly MachineInstruction[],
  timeline: Timeline,
  costs: CostTable,
): MachineInstruction[] {
  const tasks = tasksOf(instructions);
  measureHeights(tasks, timeline, costs.predicateLatency);
  const available = tasks.filter((task) => task.unscheduledBefore === 0 && !closes(task));
  const order: ScheduledNode[] = [];
  let held = 0;
  while (available.length > 0) {
    let [best, bestCycle] = [0, Infinity];
    available.slice(0, CANDIDATES).forEach((task, place) => {
      const growth = growthOf(task);
      if (growth > 0 && held + growth > costs.backEnd.temporaries) return;
      const cycle = Math.max(task.ready, timeline.unitReady(task.instruction));
      if (cycle < bestCycle || (cycle === bestCycle && task.height > available[best].height))
        [best, bestCycle] = [place, cycle];
    });
    const [task] = available.splice(best, 1);
    order.push(task);
    timeline.issue(task.instruction);
    held += growthOf(task);
    for (const operand of task.operands) operand.unread--;
    for (const next of [...task.readers, ...task.followers]) {
      if (--next.unscheduledBefore > 0 || closes(next)) continue;
      next.ready = timeline.operandsReady(next.instruction);
      available.splice(available.findLastIndex(({ index }) => index < next.index) + 1, 0, next);
    }
  }
  return [...order, ...tasks.filter(closes)].map(({ instruction }) => instruction);
}

function tasksOf(instructions: readonly MachineInstruction[]): ScheduledNode[] {
  const values = new Map<Source, LiveValue>();
  const taskOf = (instruction: MachineInstruction): ScheduledNode => values.get(instruction) as ScheduledNode;
  // A register that the region assigns afresh is free between its last reader and its new value.
  for (const register of instructions.flatMap(({ outputs }) => outputs))
    values.set(register, { words: register.width / 32, unread: 0 });
  return instructions.map((instruction, index) => {
    const { words, inputs, guards, after, outputs } = instruction;
    const sources = [...new Set([...inputs, ...guards])];
    const producers = sources.filter(isInstruction);
    const operands = sources.flatMap((source) => values.get(source) ?? []);
    const unscheduledBefore = producers.length + after.length;
    const links = { operands, readers: [], followers: [] };
    const task: ScheduledNode = {
      instruction,
      index,
      words,
      unread: outputs.length,
      ...links,
      height: 0,
      unscheduledBefore,
      ready: 0,
    };
    for (const operand of operands) operand.unread++;
    for (const producer of producers) taskOf(producer).readers.push(task);
    for (const earlier of after) taskOf(earlier).followers.push(task);
    values.set(instruction, task);
    return task;
  });
}

function measureHeights(tasks: readonly ScheduledNode[], timeline: Timeline, predicateLatency: number): void {
  for (const task of tasks.toReversed()) {
    const { instruction } = task;
    const latency = timeline.latencyOf(instruction);
    task.height = latency;
    for (const reader of task.readers) {
      const least = reader.instruction.guards.includes(instruction) ? predicateLatency : 0;
      task.height = Math.max(task.height, reader.height + Math.max(latency, least));
    }
    for (const follower of task.followers) task.height = Math.max(task.height, follower.height + 1);
  }
}
