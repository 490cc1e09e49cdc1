import type { InstructionOf } from '../../isa/instructions.ts';
import { MAX_LANES } from '../engine/control.ts';
import type { Audience } from '../events/audience.ts';
import type { Events } from '../events/observer.ts';
import type { MbarrierUpdate } from '../events/pipeline.ts';
import { type Action, locateShared, type PipelineContext, type SharedPlace } from './action.ts';
import { MAX_MBARRIER_COUNT, type MbarrierState, readMbarrier, settled, writeMbarrier } from './mbarrier-state.ts';
import { excessArrivalFault, mbarrierRangeFault, remoteMbarrierFault } from './messages.ts';

export const MBARRIER_SHAPE = { bytes: 8, align: 8, writes: true };

type Mbarrier = InstructionOf<'mbarrier'>;

/** Lanes that are acting on one barrier, now or by an operation that they started. */
export type MbarrierAction = Action & SharedPlace & Pick<MbarrierUpdate, 'signal'>;

const addresses = new Uint32Array(MAX_LANES);

/** Neighbouring lanes with the same operands act together. */
export function performMbarrier(
  context: PipelineContext,
  audience: Audience,
  action: Action,
  instruction: Mbarrier,
): void {
  const { warp, call, pc, lanes } = action;
  const { frame } = call;
  const { operation, address: pointer, offset, args } = instruction;
  const rows = [pointer, ...args].map((operand) => frame.row(operand));
  const writes = operation !== 'test';
  for (let start = 0, end = 1; start < lanes.length; start = end++) {
    const values = rows.map((row) => row.low(lanes[start]));
    while (end < lanes.length && rows.every((row, i) => row.low(lanes[end]) === values[i])) end++;
    const some = end - start === lanes.length ? lanes : lanes.slice(start, end);
    const need = { ...MBARRIER_SHAPE, root: frame.routine.rootAt(pc) };
    const { block, address } = locateShared({ warp, call, pc, lanes: some }, values[0] + offset, need);
    const acting = { warp, call, pc, lanes: some, block, address };
    if (block !== warp.block && /^(init|inval|test|arrive\.async)$/.test(operation)) throw remoteMbarrierFault(acting);
    if (operation === 'arrive.async') context.beforeChange();
    addresses.fill(address);
    const access = { agent: warp, call, pc, instruction, space: 'shared', lanes: some, addresses, stride: 0 } as const;
    for (const observer of audience.memoryAccess)
      observer.memoryAccess({ ...access, reads: operation !== 'init', writes, bytes: MBARRIER_SHAPE.bytes });
    operate(context.events, acting, instruction, values[1], values[2]);
  }
}

function operate(
  events: Events,
  action: MbarrierAction,
  { operation, dests }: Mbarrier,
  count: number,
  bytes: number,
): void {
  const { warp, call, lanes, address } = action;
  const { u32 } = warp.process.arena;
  const state = readMbarrier(u32, address);
  switch (operation) {
    case 'init':
    case 'inval': {
      if (count > MAX_MBARRIER_COUNT) throw mbarrierRangeFault(action, count, 'arrival');
      const fresh = operation === 'init' ? { parity: 0, expected: count, pending: count, bytes: 0 } : undefined;
      commit(events, action, { operation, arrivals: fresh?.expected ?? 0, bytes: 0, state: fresh, endsPhase: false });
      return;
    }
    case 'test': {
      const passes = (state?.parity ?? 0) !== (count & 1);
      call.frame.fill(dests[0], passes ? 1n : 0n, lanes);
      for (const observer of events.mbarrierTest)
        observer.mbarrierTest({ ...action, passes, isInitialised: state !== undefined });
      return;
    }
    case 'expect':
    case 'complete':
      for (const lane of lanes) countBytes(events, { ...action, lanes: [lane] }, operation, count);
      return;
    case 'arrive.async': {
      const added = count === 0 ? 0 : lanes.length;
      const raised = state && { ...state, pending: state.pending + added };
      if (added > 0)
        commit(events, action, { operation: 'expect', arrivals: -added, bytes: 0, state: raised, endsPhase: false });
      warp.launch.gpu.signals.queue({ ...action, arrivals: lanes.length, bytes: 0 });
      return;
    }
    default: {
      const tokens = call.frame.row(dests[0]);
      const onEach = (lane: number): void => tokens.setWords(lane, u32[address >>> 2], u32[(address >>> 2) + 1]);
      arrive(events, action, { count, bytes, drops: operation === 'arrive.drop', onEach });
    }
  }
}

interface Arrival {
  /** For each lane. */
  readonly count: number;
  readonly bytes?: number;
  readonly drops?: boolean;
  /** Called before each lane's arrival. */
  readonly onEach?: (lane: number) => void;
}

/** The lanes arrive one after another, and may span phases. Observers hear of each phase's share at once. */
export function arrive(events: Events, action: MbarrierAction, { count, bytes = 0, drops, onEach }: Arrival): void {
  const { warp, lanes, address } = action;
  const { u32 } = warp.process.arena;
  let state = readMbarrier(u32, address);
  for (let first = 0, next = 1; next <= lanes.length; next++) {
    onEach?.(lanes[next - 1]);
    const before = state;
    if (before) {
      if (count > before.pending) throw excessArrivalFault({ ...action, lanes: [lanes[next - 1]] }, before, count);
      const expected = before.expected - (drops ? count : 0);
      state = settled({ ...withBytes(action, before, bytes), expected, pending: before.pending - count });
      writeMbarrier(u32, address, state);
    }
    const endsPhase = state?.parity !== before?.parity;
    if (!endsPhase && next < lanes.length) continue;
    const share = { ...action, lanes: lanes.slice(first, next) };
    const { length } = share.lanes;
    commit(events, share, { operation: 'arrive', arrivals: count * length, bytes: bytes * length, state, endsPhase });
    first = next;
  }
}

export function countBytes(
  events: Events,
  action: MbarrierAction,
  operation: 'expect' | 'complete',
  bytes: number,
): void {
  const before = readMbarrier(action.warp.process.arena.u32, action.address);
  const state = before && settled(withBytes(action, before, operation === 'expect' ? bytes : -bytes));
  commit(events, action, { operation, arrivals: 0, bytes, state, endsPhase: state?.parity !== before?.parity });
}

function withBytes(action: MbarrierAction, state: MbarrierState, change: number): MbarrierState {
  const bytes = state.bytes + change;
  if (Math.abs(bytes) > MAX_MBARRIER_COUNT) throw mbarrierRangeFault(action, Math.abs(bytes), 'byte');
  return { ...state, bytes };
}

type Change = Pick<MbarrierUpdate, 'operation' | 'arrivals' | 'bytes' | 'state' | 'endsPhase'>;

function commit(events: Events, action: MbarrierAction, change: Change): void {
  if (change.state || change.operation === 'inval')
    writeMbarrier(action.warp.process.arena.u32, action.address, change.state);
  for (const observer of events.mbarrierUpdate) observer.mbarrierUpdate({ ...action, ...change });
}
