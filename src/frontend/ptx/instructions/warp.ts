import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import { LANE_OPERATIONS, type LaneOperation } from '../../../isa/instructions.ts';
import { int32, type Operand } from '../../../isa/operands.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { B32, PREDICATE, signOf } from '../types.ts';

const WARP_SIZE = 32;
const LAST_LANE = WARP_SIZE - 1;
const SHUFFLES = { idx: 'index', up: 'up', down: 'down', bfly: 'xor' } as const;
type ShuffleMode = (typeof SHUFFLES)[keyof typeof SHUFFLES];

/** The forms from before Volta lack `.sync`, and take whichever lanes are together. */
function members(ptx: PtxInstruction, index: number): Operand {
  return ptx.flag('sync') ? ptx.code.resize(ptx.source(index), 64) : ptx.code.activeMask();
}

/** Every result fits 32 bits, since a mask names at most 32 lanes. */
function amongLanes(ptx: PtxInstruction, operation: LaneOperation, mask: Operand, ...args: Operand[]): Operand {
  const width = LANE_OPERATIONS[operation].result || 32;
  return ptx.code.resize(
    ptx.code.define(width, (dest) => ({ kind: 'lanes', operation, dest, mask, args })),
    32,
  );
}

/** The lane that a shuffle reads, and whether it is in range. `control` packs a segment mask and a clamp. */
function sourceLane(code: FoldingBuilder, mode: ShuffleMode, distance: Operand, control: Operand): [Operand, Operand] {
  const own = code.special('laneid');
  const segment = code.extract(control, 8, 5);
  const within = code.op('xor.i', segment, LAST_LANE);
  const first = code.op('and.i', own, segment);
  const limit = code.op('or.i', first, code.op('and.i', control, within));
  const lane =
    mode === 'index'
      ? code.op('or.i', first, code.op('and.i', distance, within))
      : code.op(({ up: 'sub.i', down: 'add.i', xor: 'xor.i' } as const)[mode], own, distance);
  const inRange = code.op(mode === 'up' ? 'ge.s' : 'le.s', lane, limit);
  return [code.select(inRange, lane, own), inRange];
}

/** The width in CUDA's terms, where `control` is a constant that has one. */
function segmentWidth(mode: ShuffleMode, control: Operand): number | undefined {
  if (control.kind !== 'immediate') return undefined;
  const width = WARP_SIZE - (Number(control.bits >> 8n) & LAST_LANE);
  const clamp = Number(control.bits) & (width - 1);
  return (width & (width - 1)) === 0 && clamp === (mode === 'up' ? 0 : width - 1) ? width : undefined;
}

const shuffle: Lower = (ptx) => {
  const { code } = ptx;
  const mode = ptx.oneOf(SHUFFLES);
  const [value, written, control] = ptx.sources(3, ptx.type(/^b32$/));
  const [mask, width] = [members(ptx, 4), segmentWidth(mode, control)];
  const distance = code.op('and.i', written, LAST_LANE);
  const [lane, inRange] = sourceLane(code, mode, distance, control);
  const [dest, predicate] = ptx.pair(0);
  const result = width
    ? amongLanes(ptx, `shuffle.${mode}`, mask, value, distance, int32(width))
    : amongLanes(ptx, 'shuffle.index', mask, value, lane, int32(WARP_SIZE));
  ptx.assign(dest, B32, result);
  if (predicate) ptx.assign(predicate, PREDICATE, inRange);
};

export const WARP_OPERATIONS: Lowerings = {
  shfl: shuffle,
  activemask: (ptx) => ptx.result(ptx.type(/^b32$/), ptx.code.resize(ptx.code.activeMask(), 32)),
  'bar.warp': (ptx) => ptx.code.emit({ kind: 'lanes', operation: 'sync', mask: members(ptx, 0), args: [] }),
  vote(ptx) {
    const operation = ptx.oneOf({ ballot: 'ballot', any: 'any', all: 'all', uni: 'uniform' } as const);
    const type = ptx.type(operation === 'ballot' ? /^b32$/ : /^pred$/);
    ptx.result(type, amongLanes(ptx, operation, members(ptx, 2), ptx.source(1, PREDICATE)));
  },
  match(ptx) {
    const operation = ptx.oneOf({ any: 'match.any', all: 'match.all' } as const);
    const matching = amongLanes(ptx, operation, members(ptx, 2), ptx.source(1, ptx.type(/^b(32|64)$/)));
    const [dest, predicate] = ptx.pair(0);
    ptx.assign(dest, B32, matching);
    if (predicate) ptx.assign(predicate, PREDICATE, ptx.code.op('ne.i', matching, 0));
  },
  redux(ptx) {
    const type = ptx.type(/^[bsu]32$/);
    const sign = signOf(type);
    const name = ptx.oneOf({
      add: 'add',
      and: 'and',
      or: 'or',
      xor: 'xor',
      min: `${sign}min`,
      max: `${sign}max`,
    } as const);
    ptx.result(type, amongLanes(ptx, `reduce.${name}`, members(ptx, 2), ptx.source(1, type)));
  },
  elect(ptx) {
    const own = ptx.code.special('laneid');
    const leader = amongLanes(ptx, 'broadcast', members(ptx, 1), own);
    const [dest, predicate] = ptx.pair(0);
    ptx.assign(dest, B32, leader);
    if (predicate) ptx.assign(predicate, PREDICATE, ptx.code.op('eq.i', leader, own));
  },
};
