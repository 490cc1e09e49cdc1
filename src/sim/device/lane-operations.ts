/* Shuffles, votes, matches and reductions: what they compute, and when the lanes that they name have all arrived. */
import type { InstructionOf, LaneOperation } from '../../isa/instructions.ts';
import { lanesOf, type Mask } from '../../support/masks.ts';
import type { CodeAgent } from '../engine/code-agent.ts';
import { MAX_LANES, PERFORMED, VECTOR_LANES } from '../engine/control.ts';
import type { Frame, Row } from '../engine/frame.ts';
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

/** A shuffle's segment width as the device takes it. */
const segmentWidth = (requested: number, lanes: number): number =>
  requested === 0 ? lanes : Math.min(requested, lanes);

const sources = new Int32Array(MAX_LANES);

/**
 * By lane, the lane that a shuffle reads. It is the caller's own where CUDA says that the source is out of range.
 * The answer lasts until the next is asked for.
 */
export function shuffleSources(
  frame: Frame,
  instruction: InstructionOf<'lanes'>,
  lanes: readonly number[],
): ArrayLike<number> {
  const { mode, width: fixedWidth } = factsOf(instruction, frame.routine.lanes);
  const operands = frame.row(instruction.args[1]);
  for (let i = 0; i < lanes.length; i++) {
    const lane = lanes[i];
    const operand = operands.low(lane);
    const width = fixedWidth || segmentWidth(frame.low(instruction.args[2], lane), frame.routine.lanes);
    const start = lane < width ? 0 : lane - (lane % width);
    if (mode === MODE.up) sources[lane] = lane - operand >= start ? lane - operand : lane;
    else if (mode === MODE.down) sources[lane] = lane + operand < start + width ? lane + operand : lane;
    else if (mode === MODE.xor) sources[lane] = (lane ^ operand) >>> 0 < start + width ? lane ^ operand : lane;
    else sources[lane] = start + (operand % width);
  }
  return sources;
}

enum MODE {
  index = 0,
  up = 1,
  down = 2,
  xor = 3,
}

const MODES: Partial<Record<LaneOperation, MODE>> = {
  'shuffle.up': MODE.up,
  'shuffle.down': MODE.down,
  'shuffle.xor': MODE.xor,
};

/** What an instruction's text settles, for warps of one size. */
interface Facts {
  readonly lanes: number;
  readonly mode: MODE;
  /** Of a shuffle's segments, or 0 if that is in a register. */
  readonly width: number;
  readonly members: LaneSet | undefined;
  readonly isGenerated: boolean;
}

const known = new WeakMap<InstructionOf<'lanes'>, Facts>();

function factsOf(instruction: InstructionOf<'lanes'>, lanes: number): Facts {
  let facts = known.get(instruction);
  if (facts?.lanes === lanes) return facts;
  const { operation, mask } = instruction;
  const wordOf = (bits: bigint): number => Number(BigInt.asIntN(32, bits));
  facts = {
    lanes,
    mode: MODES[operation] ?? MODE.index,
    width: fixedWidthOf(instruction, lanes),
    members: mask.kind === 'immediate' ? laneSetOf(wordOf(mask.bits), wordOf(mask.bits >> 32n)) : undefined,
    isGenerated: isGenerated(instruction, lanes),
  };
  known.set(instruction, facts);
  return facts;
}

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

function shuffle({ frame }: Call, instruction: InstructionOf<'lanes'>, lanes: readonly number[]): void {
  if (!instruction.dest) return;
  const result = frame.row(instruction.dest);
  const from = shuffleSources(frame, instruction, lanes);
  for (let i = 0; i < lanes.length; i++) result.setWords(lanes[i], lows[from[lanes[i]]], highs[from[lanes[i]]]);
}

/** The segment width of a shuffle, or 0 if the instruction's text does not give one. */
export const fixedWidthOf = ({ args: [, , width] }: InstructionOf<'lanes'>, lanes: number): number =>
  width?.kind === 'immediate' ? segmentWidth(Number(width.bits), lanes) : 0;

/** Whether generated code can work out its results (engine/vector/exchanges.ts). */
export function isGenerated(instruction: InstructionOf<'lanes'>, lanes: number): boolean {
  const { operation, dest, args } = instruction;
  if (!dest || args[0].kind !== 'register' || lanes % VECTOR_LANES !== 0) return false;
  if (args.length < 3) return operation === 'ballot' || operation === 'any' || operation === 'all';
  const width = fixedWidthOf(instruction, lanes);
  return width > 0 && (width & (width - 1)) === 0 && lanes % width === 0;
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

/** Carries out the operation at `pc` if the running lanes need wait for no others. */
export function exchangeAtOnce(agent: CodeAgent, call: Call, pc: number, running: LaneSet, events: Events): PERFORMED {
  const { frame } = call;
  const instruction = frame.routine.code[pc] as InstructionOf<'lanes'>;
  const facts = factsOf(instruction, frame.routine.lanes);
  const named = facts.members ?? commonMask(frame.row(instruction.mask), running.lanes);
  if (!named) return exchangeInTiles(agent, splitAt(running.mask, call, pc), events);
  // Bigints are compared quickest when they are one object.
  const lanes = running.mask === agent.lanes ? agent.lanes : running.mask;
  const isExact = named.low === running.low && named.high === running.high;
  const members = isExact ? lanes : named.mask;
  // Whether or not the device waits for absent lanes, observers can see where those are only from outside.
  if (!isExact && (members & agent.live & ~lanes) !== 0n) return PERFORMED.notYet;
  const splits: WaitingSplit[] = [{ lanes, call, pc, wait: { kind: 'lanes', instruction, members } }];
  const allTakePart = ((running.low & ~named.low) | (running.high & ~named.high)) === 0;
  if (!allTakePart || events.laneOperationEnd.length > 0 || !facts.isGenerated) {
    exchange(agent, splits, members, events);
    return PERFORMED.wholly;
  }
  const observers = events.laneOperation;
  for (let i = 0; i < observers.length; i++) observers[i].laneOperation(agent, splits, members);
  return PERFORMED.butForResults;
}

/** The mask that all the lanes give, if they agree. */
function commonMask(masks: Row, lanes: readonly number[]): LaneSet | undefined {
  const low = masks.low(lanes[0]);
  const high = masks.high(lanes[0]);
  for (let i = 1; i < lanes.length; i++)
    if (masks.low(lanes[i]) !== low || masks.high(lanes[i]) !== high) return undefined;
  return laneSetOf(low | 0, high | 0);
}

/** For lanes that give several masks. None need wait if each mask names just the lanes that give it, as a tile's does. */
function exchangeInTiles(agent: CodeAgent, split: WarpSplit, events: Events): PERFORMED {
  const tiles = groupByMask(split, operationAt(split));
  if (tiles.some(({ lanes, wait }) => lanes !== wait.members) || agent.splits.some(waitsForLanes))
    return PERFORMED.notYet;
  for (const tile of tiles) exchange(agent, [tile], tile.lanes, events);
  return PERFORMED.wholly;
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
  const all = lanesOf(lanes);
  const taken = [0, 0];
  for (let first = 0; first < all.length; first++) {
    if (taken[all[first] >> 5] & (1 << all[first])) continue;
    const low = masks.low(all[first]);
    const high = masks.high(all[first]);
    const group = [0, 0];
    for (let i = first; i < all.length; i++)
      if (masks.low(all[i]) === low && masks.high(all[i]) === high) group[all[i] >> 5] |= 1 << all[i];
    taken[0] |= group[0];
    taken[1] |= group[1];
    groups.push(waitingSplit(laneSetOf(group[0], group[1]).mask, laneSetOf(low | 0, high | 0).mask));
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
