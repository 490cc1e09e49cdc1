import { int32, type Operand } from '../../../isa/operands.ts';
import {
  NO_MULTICAST,
  type PipelineInstruction,
  type PipelineOperation,
  REDUCED_TYPES,
  REDUCTIONS,
} from '../../../isa/pipeline.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { constantOperand } from '../matrices/operands.ts';
import { refuse } from '../refusal.ts';
import { B32, integerType } from '../types.ts';
import { placeOf, SHARED, sharedAddress, skipCacheHints } from './addresses.ts';
import { elementsOfAccess, vectorOperand } from './memory.ts';
import { emitStep } from './pipelines.ts';

const ON_MBARRIER = 'mbarrier::complete_tx::bytes';
const U16 = integerType('u', 16);
const RANKS = { '1d': 1, '2d': 2, '3d': 3, '4d': 4, '5d': 5 };

type Reducing = Pick<PipelineInstruction, 'reduction' | 'element'>;

function emitCopy(
  ptx: PtxInstruction,
  operation: PipelineOperation,
  args: readonly Operand[],
  reducing: Reducing = {},
): void {
  const completion = operation.endsWith('store') ? 'bulk_group' : ON_MBARRIER;
  if (!ptx.flag(completion)) refuse(`needs .${completion}`);
  skipCacheHints(ptx);
  ptx.code.emit({ kind: 'pipeline', operation, dests: [], args, ...reducing });
}

/** The target's space is written first. */
function directionOf(ptx: PtxInstruction): 'load' | 'store' | 'send' {
  const [to, from] = [0, 1].map(() => ptx.oneOf({ ...SHARED, global: 'global' }));
  if (to === 'global') return from === 'shared' ? 'store' : refuse('needs shared memory on one side');
  return from === 'global' ? 'load' : 'send';
}

function globalAddress(ptx: PtxInstruction, index: number): Operand {
  const { address, offset } = placeOf(ptx, index, 'global');
  return ptx.code.op('add.i', address, offset);
}

const blocksOf = (ptx: PtxInstruction, index: number): Operand =>
  ptx.flag('multicast::cluster') ? ptx.source(index, U16) : int32(NO_MULTICAST);

const reductionOf = (ptx: PtxInstruction) => ptx.choice(REDUCTIONS) ?? refuse('lacks an operation');

function typedReduction(ptx: PtxInstruction): Required<Reducing> {
  const reduction = reductionOf(ptx);
  ptx.flag('noftz');
  const name = ptx.type().name.replace(/^b(?=\d)/, 'u');
  const element = REDUCED_TYPES.find((type) => type === name) ?? refuse(`is not supported for .${name}`);
  const allowed = /^(inc|dec)$/.test(reduction)
    ? /^u32$/
    : reduction === 'add'
      ? /./
      : /^m/.test(reduction)
        ? /^[su]|16$/
        : /^[su]/;
  return allowed.test(element) ? { reduction, element } : refuse(`is not supported for .${name}`);
}

const copyRange =
  (reduces: boolean): Lower =>
  (ptx) => {
    const direction = directionOf(ptx);
    const reducing = reduces ? typedReduction(ptx) : {};
    if (direction === 'store')
      return emitCopy(ptx, 'bulk.store', [globalAddress(ptx, 0), sharedAddress(ptx, 1), ptx.source(2)], reducing);
    const [to, bytes, barrier] = [sharedAddress(ptx, 0), ptx.source(2), sharedAddress(ptx, 3)];
    if (direction === 'send') return emitCopy(ptx, 'bulk.send', [to, sharedAddress(ptx, 1), bytes, barrier], reducing);
    if (reduces) refuse('reduces only from shared memory');
    emitCopy(ptx, 'bulk.load', [to, globalAddress(ptx, 1), bytes, barrier, blocksOf(ptx, 4)]);
  };

/** `[map, {x, y}]`. */
function boxAt(ptx: PtxInstruction, index: number): { map: Operand; coordinates: Operand[] } {
  const argument = ptx.argument(index);
  if (argument.kind !== 'address' || argument.items.length !== 2) refuse('expects a tensor map and coordinates');
  const [base, vector] = argument.items;
  const coordinates = ptx.elements(vector).map((item) => ptx.source(item));
  if (coordinates.length !== ptx.oneOf(RANKS)) refuse('needs one coordinate for each dimension');
  return { map: ptx.code.op('add.i', ptx.pointer(base, 64), base.kind === 'name' ? base.offset : 0), coordinates };
}

const copyBox =
  (reduces: boolean): Lower =>
  (ptx) => {
    const direction = directionOf(ptx);
    if (direction === 'store') {
      const { map, coordinates } = boxAt(ptx, 0);
      ptx.choice(['tile', 'im2col_no_offs']);
      return emitCopy(
        ptx,
        'tensor.store',
        [map, sharedAddress(ptx, 1), ...coordinates],
        reduces ? { reduction: reductionOf(ptx) } : {},
      );
    }
    if (direction === 'send' || reduces) refuse('does not exist for these state spaces');
    const { map, coordinates } = boxAt(ptx, 1);
    const offsets =
      ptx.choice(['tile', 'im2col']) === 'im2col' ? ptx.elements(3).map((item) => ptx.source(item, U16)) : [];
    const blocks = blocksOf(ptx, offsets.length > 0 ? 4 : 3);
    emitCopy(ptx, 'tensor.load', [
      sharedAddress(ptx, 0),
      map,
      sharedAddress(ptx, 2),
      blocks,
      int32(coordinates.length),
      ...coordinates,
      ...offsets,
    ]);
  };

/** `st.async` and `red.async`. */
function sendWords(ptx: PtxInstruction, values: readonly Operand[], reducing?: Reducing): void {
  ptx.choice(['weak', 'relaxed']);
  ptx.flag('cluster');
  const isShared = ptx.lookUp(SHARED) !== undefined;
  const words = values.flatMap((value) => (value.width === 64 ? ptx.code.unpack(value, 2, 32) : value));
  emitCopy(ptx, 'words.send', [sharedAddress(ptx, 0, isShared), sharedAddress(ptx, 2, isShared), ...words], reducing);
}

/** A prefetch changes no value and cannot fault. */
const prefetch: Lower = (ptx) => {
  while (ptx.choice(['tensor', 'L2', 'global', 'tile', 'im2col', 'L2::cache_hint', ...Object.keys(RANKS)]));
  ptx.argument(ptx.syntax.args.length - 1);
};

export const BULK_COPIES: Lowerings = {
  'cp.async.bulk': copyRange(false),
  'cp.reduce.async.bulk': copyRange(true),
  'cp.async.bulk.tensor': copyBox(false),
  'cp.reduce.async.bulk.tensor': copyBox(true),
  'cp.async.bulk.prefetch': prefetch,
  'cp.async.bulk.commit_group': (ptx) => emitStep(ptx.code, 'bulk.commit'),
  'cp.async.bulk.wait_group': (ptx) =>
    emitStep(ptx.code, ptx.flag('read') ? 'bulk.wait.read' : 'bulk.wait', int32(constantOperand(ptx, 0))),
  'st.async'(ptx) {
    const elements = elementsOfAccess(ptx);
    if (elements.size < 4) refuse(`is not supported for .${elements.type.name}`);
    sendWords(
      ptx,
      vectorOperand(ptx, 1, elements).map((item) => ptx.source(item, elements.type)),
    );
  },
  'red.async'(ptx) {
    const reducing = typedReduction(ptx);
    if (reducing.element.includes('f')) refuse(`is not supported for .${reducing.element}`);
    sendWords(ptx, [ptx.source(1, reducing.element.endsWith('64') ? integerType('b', 64) : B32)], reducing);
  },
};
