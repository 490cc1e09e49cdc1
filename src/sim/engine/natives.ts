import { float64 } from '../../isa/operands.ts';
import { Fault } from '../../support/findings.ts';
import { laneBit } from '../../support/masks.ts';
import { capitalize } from '../../support/text.ts';
import { Warp } from '../device/warp.ts';
import type { CodeAgent } from './code-agent.ts';
import { RARE_MATH } from './math/rare.ts';
import { type Position, stackOf } from './splits.ts';

export interface NativeCall {
  readonly agent: CodeAgent;
  readonly position: Position;
  readonly lane: number;
  /** Unsigned bits. */
  readonly args: readonly bigint[];
}

/** Serves a `native` instruction for one lane, and returns a value for each of its registers. It may throw a Fault. */
export type Native = (call: NativeCall) => readonly bigint[] | undefined;

const allocate: Native = ({ agent, position, args: [size] }) => {
  const { memory } = agent.process;
  if (!memory.heapHasRoomFor(Number(size))) return [0n];
  if (agent instanceof Warp && !agent.launch.gpu.reserveHeap(Number(size))) return [0n];
  const request = { name: 'a heap block', size: Number(size), heap: true, allocatedAt: stackOf(position) };
  return [memory.allocate(request).address];
};

const free: Native = ({ agent, position, lane, args: [address] }) => {
  if (address === 0n) return undefined;
  const { memory } = agent.process;
  const allocation = memory.find(address);
  const stack = stackOf(position);
  if (allocation?.heap && allocation.address === address && !allocation.freedAt) {
    memory.free(allocation, stack);
    if (agent instanceof Warp) agent.launch.gpu.releaseHeap(allocation.size);
    return undefined;
  }
  const earlier = allocation?.freedAt;
  throw new Fault({
    kind: 'out-of-bounds',
    severity: 'error',
    message: earlier
      ? 'A thread frees a heap block twice.'
      : 'A thread frees a pointer that the heap did not give out.',
    notes: [
      { text: `${capitalize(agent.describe(laneBit(lane)))} frees it here.`, stack },
      ...(earlier ? [{ text: 'It was first freed here.', stack: earlier }] : []),
    ],
    hint: 'Free each block once, by the pointer that allocating it returned.',
  });
};

const onDoubles =
  (fn: (...args: number[]) => number): Native =>
  ({ args }) => [float64(fn(...new Float64Array(BigUint64Array.from(args).buffer))).bits];

export const BUILT_IN_NATIVES: ReadonlyMap<string, Native> = new Map([
  ['heap.allocate', allocate],
  ['heap.free', free],
  // A runtime whose host side sleeps replaces it.
  ['host.interrupt', () => undefined],
  ...Object.entries(RARE_MATH).map(([name, fn]) => [`math.${name}`, onDoubles(fn)] as const),
]);
