/* Shuffles, votes, matches and reductions: what they compute, and when the lanes that they name have all arrived. */
import type { InstructionOf, LaneOperation } from '../../isa/instructions.ts';
import { lanesOf, type Mask } from '../../support/masks.ts';
import type { CodeAgent } from '../engine/code-agent.ts';
import { MAX_LANES, PERFORMED, VECTOR_LANES } from '../engine/control.ts';
import type { Row } from '../engine/frame.ts';
import { type LaneSet, laneSetOf } from '../engine/lane-sets.ts';
import {
  type Call,
  type ConvergenceGroup,
  instructionAt,
  type LaneWait,
  splitAt,
  type WarpSplit,
} from '../engine/splits.ts';
import type { Events } from '../events/observer.ts';

/** The lane that a shuffle reads. It is the caller's own where CUDA says that the source is out of range. */
export function shuffleSource(operation: LaneOperation, lane: number, operand: number, width: number): number {
  const start = lane < width ? 0 : lane - (lane % width);
  switch (operation) {
    case 'shuffle.up':
      return lane - operand >= start ? lane - operand : lane;
    case 'shuffle.down':
      return lane + operand < start + width ? lane + operand : lane;
    case 'shuffle.xor':
      return (lane ^ operand) >>> 0 < start + width ? lane ^ operand : lane;
    default:
      return start + (operand % width);
  }
}

/** A shuffle's segment width as the device takes it. */
export const segmentWidth = (requested: number, lanes: number): number =>
  requested === 0 ? lanes : Math.min(requested, lanes);

type Reduction = (a: number, b: number) => number;

const REDUCTIONS: Partial<Record<LaneOperation, Reduction>> = {
  'reduce.add': (a, b) => (a + b) | 0,
  'reduce.smin': (a, b) => Math.min(a, b),
  'reduce.smax': (a, b) => Math.max(a, b),
  'reduce.umin': (a, b) => Math.min(a >>> 0, b >>> 0),
  'reduce.umax': (a, b) => Math.max(a >>> 0, b >>> 0),
  'reduce.and': (a, b) => a & b,
  'reduce.or': (a, b) => a | b,
  'reduce.xor': (a, b) => a ^ b,
};

/** What the lanes of one operation brought, by lane. A lane that did not come brought zero. */
const lows = new Int32Array(MAX_LANES);
const highs = new Int32Array(MAX_LANES);

/** Gives every lane the mask of those `voters` that pass `test`. */
function writeMask(
  result: Row,
  lanes: readonly number[],
  voters: readonly number[],
  test: (voter: number) => boolean,
): void {
  const words = [0, 0];
  for (const voter of voters) if (test(voter)) words[voter >> 5] |= 1 << voter;
  for (const lane of lanes) result.setWords(lane, words[0], words[1]);
}

function vote(operation: LaneOperation, voters: readonly number[]): number {
  const reduce = REDUCTIONS[operation];
  if (reduce) return voters.length === 0 ? 0 : voters.map((voter) => lows[voter]).reduce(reduce);
  const yes = voters.filter((voter) => lows[voter] !== 0).length;
  if (operation === 'any') return Number(yes > 0);
  return Number(yes === voters.length || (operation === 'uniform' && yes === 0));
}

function writeResults(
  { call }: WarpSplit,
  instruction: InstructionOf<'lanes'>,
  lanes: readonly number[],
  voters: readonly number[],
): void {
  const { operation, dest } = instruction;
  if (!dest) return;
  const result = call.frame.row(dest);
  const equal = (a: number, b: number): boolean => lows[a] === lows[b] && highs[a] === highs[b];
  if (operation === 'ballot') {
    writeMask(result, lanes, voters, (voter) => lows[voter] !== 0);
  } else if (operation === 'match.any') {
    for (const lane of lanes) writeMask(result, [lane], voters, (voter) => equal(voter, lane));
  } else if (operation === 'match.all') {
    const allEqual = voters.every((voter) => equal(voter, voters[0]));
    writeMask(result, lanes, voters, () => allEqual);
  } else if (operation === 'broadcast') {
    const source = voters[0] ?? lanes[0];
    for (const lane of lanes) result.setWords(lane, lows[source], highs[source]);
  } else {
    const value = vote(operation, voters);
    for (const lane of lanes) result.setWords(lane, value);
  }
}

function shuffle({ frame }: Call, { operation, dest, args }: InstructionOf<'lanes'>, lanes: readonly number[]): void {
  if (!dest) return;
  const result = frame.row(dest);
  const operands = frame.row(args[1]);
  const widths = frame.row(args[2]);
  const warpSize = frame.routine.lanes;
  for (let i = 0; i < lanes.length; i++) {
    const lane = lanes[i];
    const source = shuffleSource(operation, lane, operands.low(lane), segmentWidth(widths.low(lane), warpSize));
    result.setWords(lane, lows[source], highs[source]);
  }
}

/** Whether generated code can work out its results (engine/vector/exchanges.ts). */
export function isGenerated({ operation, dest, args }: InstructionOf<'lanes'>, lanes: number): boolean {
  if (!dest || args[0].kind !== 'register' || lanes % VECTOR_LANES !== 0) return false;
  if (args.length < 3) return operation === 'ballot' || operation === 'any' || operation === 'all';
  const width = args[2].kind === 'immediate' ? segmentWidth(Number(args[2].bits), lanes) : 0;
  return dest.width === 32 && width > 0 && (width & (width - 1)) === 0 && lanes % width === 0;
}

function bring(values: Row, lanes: readonly number[]): void {
  for (let i = 0; i < lanes.length; i++) {
    lows[lanes[i]] = values.low(lanes[i]);
    highs[lanes[i]] = values.high(lanes[i]);
  }
}

const operationAt = (split: WarpSplit): InstructionOf<'lanes'> => instructionAt(split) as InstructionOf<'lanes'>;

/** Carries out one operation for splits that gave the same mask. They may be at different instructions. */
export function exchange(agent: CodeAgent, splits: readonly WarpSplit[], members: Mask, events: Events): void {
  for (const observer of events.laneOperation) observer.laneOperation(agent, splits, members);
  if (operationAt(splits[0]).operation === 'sync') return;
  exchangeValues(splits, members);
  for (const observer of events.laneOperationEnd) observer.laneOperationEnd(agent, splits);
}

function exchangeValues(splits: readonly WarpSplit[], members: Mask): void {
  lows.fill(0);
  highs.fill(0);
  for (const split of splits) bring(split.call.frame.row(operationAt(split).args[0]), lanesOf(split.lanes));
  for (const split of splits) {
    const instruction = operationAt(split);
    if (instruction.args.length === 3) shuffle(split.call, instruction, lanesOf(split.lanes));
    else writeResults(split, instruction, lanesOf(split.lanes), lanesOf(lanesIn(splits) & members));
  }
}

/** Carries out the operation at `pc` if the running lanes all give one mask, and it names no lane that is elsewhere. */
export function exchangeAtOnce(agent: CodeAgent, call: Call, pc: number, { mask }: LaneSet, events: Events): PERFORMED {
  const { routine } = call.frame;
  const instruction = routine.code[pc] as InstructionOf<'lanes'>;
  // Bigints are compared quickest when they are one object.
  const lanes = mask === agent.lanes ? agent.lanes : mask;
  const splits = groupByMask(splitAt(lanes, call, pc), instruction);
  if (splits.length > 1) return PERFORMED.notYet;
  const { members } = splits[0].wait;
  const isExact = members === lanes;
  // Whether or not the device waits for absent lanes, observers can see where those are only from outside.
  if (!isExact && (members & agent.live & ~lanes) !== 0n) return PERFORMED.notYet;
  const allTakePart = isExact || (lanes & ~members) === 0n;
  if (!allTakePart || events.laneOperationEnd.length > 0 || !isGenerated(instruction, routine.lanes)) {
    exchange(agent, splits, members, events);
    return PERFORMED.wholly;
  }
  const observers = events.laneOperation;
  for (let i = 0; i < observers.length; i++) observers[i].laneOperation(agent, splits, isExact ? lanes : members);
  return PERFORMED.butForResults;
}

const lanesIn = (splits: readonly WarpSplit[]): Mask => splits.reduce((lanes, split) => lanes | split.lanes, 0n);

export type WaitingSplit = WarpSplit & { readonly wait: LaneWait };

export const waitsForLanes = (split: WarpSplit): split is WaitingSplit => split.wait?.kind === 'lanes';

export const sameExchange = (a: LaneWait, b: LaneWait): boolean =>
  a.members === b.members && a.instruction.operation === b.instruction.operation;

/** Splits the lanes of a split at a lane operation by the mask that each gives. */
export function groupByMask({ call, pc, lanes }: WarpSplit, instruction: InstructionOf<'lanes'>): WaitingSplit[] {
  const waitingSplit = (group: Mask, members: Mask): WaitingSplit => ({
    lanes: group,
    call,
    pc,
    wait: { kind: 'lanes', instruction, members },
  });
  if (instruction.mask.kind === 'immediate') return [waitingSplit(lanes, instruction.mask.bits)];
  const masks = call.frame.row(instruction.mask);
  const groups: WaitingSplit[] = [];
  for (let rest = lanes; rest !== 0n; ) {
    const candidates = lanesOf(rest);
    const [low, high] = [masks.low(candidates[0]), masks.high(candidates[0])];
    let others = 0n;
    for (const lane of candidates)
      if (masks.low(lane) !== low || masks.high(lane) !== high) others |= 1n << BigInt(lane);
    groups.push(waitingSplit(others === 0n ? rest : rest ^ others, laneSetOf(low | 0, high | 0).mask));
    rest = others;
  }
  return groups;
}

/** Carries out every operation for which the last awaited lane has arrived or exited. */
export function settleExchanges(agent: CodeAgent, running: ConvergenceGroup, events: Events): void {
  for (let waiting = agent.splits.filter(waitsForLanes); waiting.length > 0; ) {
    const { wait } = waiting[0];
    const splits = waiting.filter((split) => sameExchange(split.wait, wait));
    waiting = waiting.filter((split) => !splits.includes(split));
    if ((agent.reconvergence.awaitedLanes(agent, wait.members) & ~lanesIn(splits)) !== 0n) continue;
    exchange(agent, splits, wait.members, events);
    agent.resume(splits, running);
  }
}
