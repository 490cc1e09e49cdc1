import type { AccessSize, Atomicity, Space } from '../../../isa/instructions.ts';
import { int32, int64, type Operand } from '../../../isa/operands.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import type { ParameterBinding } from '../names.ts';
import { refuse } from '../refusal.ts';
import type { PtxOperand } from '../syntax/tree.ts';
import type { PtxType } from '../types.ts';
import {
  type AccessPlace,
  addressIn,
  PARAMETER_SPACES,
  placeOf,
  SCOPES,
  SHARED,
  SPACES,
  skipCacheHints,
} from './addresses.ts';
import { readParameter, writeParameter } from './parameters.ts';

export interface AccessElements {
  readonly type: PtxType;
  readonly size: AccessSize;
  readonly length: number;
}

/** The type and the vector length of an access. */
export function elementsOfAccess(ptx: PtxInstruction): AccessElements {
  const length = ptx.lookUp({ v2: 2, v4: 4, v8: 8 }) ?? 1;
  const type = ptx.type(/^(?!pred|b128)/);
  return { type, size: (type.bits / 8) as AccessSize, length };
}

export function vectorOperand(ptx: PtxInstruction, index: number, { length }: AccessElements): readonly PtxOperand[] {
  const elements = ptx.elements(index);
  return elements.length === length ? elements : refuse('has a vector of the wrong length');
}

type AccessTarget =
  (AccessPlace & { volatile?: boolean; atomic?: Atomicity }) | { parameter: ParameterBinding; offset: number };

function targetOf(ptx: PtxInstruction, index: number): AccessTarget {
  skipCacheHints(ptx);
  const base = addressIn(ptx, index);
  const binding = ptx.binding(base);
  if (ptx.choice(PARAMETER_SPACES)) {
    if (binding?.kind === 'parameter' && base.kind === 'name')
      return { parameter: binding, offset: Number(base.offset) };
    return placeOf(ptx, index, binding?.kind === 'memory' ? binding.space : ptx.frame.parameterSpace);
  }
  const place = placeOf(ptx, index, ptx.lookUp(SPACES));
  const ordering = ptx.choice(['relaxed', 'acquire', 'release']);
  if (ordering) ptx.flag('mmio');
  if (ordering) return { ...place, atomic: { ordering, scope: ptx.oneOf(SCOPES) } };
  return ptx.choice(['volatile', 'weak']) === 'volatile' ? { ...place, volatile: true } : place;
}

const load: Lower = (ptx) => {
  const { code } = ptx;
  const elements = elementsOfAccess(ptx);
  const { type, size, length } = elements;
  const [dests, target] = [vectorOperand(ptx, 0, elements), targetOf(ptx, 1)];
  let values: Operand[];
  if ('parameter' in target) {
    values = dests.map((_, index) => readParameter(code, target.parameter, target.offset + index * size, size));
  } else {
    const registers = dests.map(() => code.register(type.width));
    code.emit({ kind: 'load', dests: registers, ...target, size, align: size * length });
    values = registers;
  }
  for (const [index, dest] of dests.entries()) ptx.assign(dest, type, values[index]);
};

const store: Lower = (ptx) => {
  const elements = elementsOfAccess(ptx);
  const { type, size, length } = elements;
  const target = targetOf(ptx, 0);
  const values = vectorOperand(ptx, 1, elements).map((source) => ptx.lowBits(source, type));
  if (!('parameter' in target)) return ptx.code.emit({ kind: 'store', values, ...target, size, align: size * length });
  for (const [index, value] of values.entries()) {
    writeParameter(ptx.code, target.parameter, target.offset + index * size, size, value);
  }
};

function copyAsynchronously(ptx: PtxInstruction): void {
  const { code } = ptx;
  const [to, from] = [placeOf(ptx, 0, ptx.oneOf(SHARED)), placeOf(ptx, 1, ptx.oneOf<Space>({ global: 'global' }))];
  const bytes = ptx.source(2);
  if (bytes.kind !== 'immediate' || ![4n, 8n, 16n].includes(bytes.bits)) refuse('copies 4, 8 or 16 bytes');
  const partial = ptx.has(ptx.syntax.mnemonic.includes('cache_hint') ? 4 : 3);
  skipCacheHints(ptx);
  const shape = { size: 4, align: Number(bytes.bits), async: true } as const;
  const words = Array.from({ length: shape.align / 4 }, () => code.variable(32));
  const read = (): void => code.emit({ kind: 'load', dests: words, ...from, ...shape });
  const write = (): void => code.emit({ kind: 'store', values: words, ...to, ...shape });
  if (!partial) {
    read();
    write();
    return;
  }
  // The last operand is either how many bytes to read, or a predicate that says to read none. Nearly all lanes read all
  // or nothing, which is far quicker as a vector than as a copy.
  const limit = ptx.binding(3);
  const skips = limit?.kind === 'register' && limit.type.kind === 'pred';
  const length = skips ? code.select(ptx.source(3, limit.type), 0, bytes) : ptx.source(3);
  for (const word of words) code.move(word, int32(0));
  code.when(code.op('ge.u', length, bytes), true, read);
  write();
  if (skips) return;
  const [address, source] = [to, from].map((place) => code.op('add.i', place.address, place.offset));
  const rest = { address, source, length: code.resize(length, 64), async: true };
  const isPart = code.op('lt.u', code.op('sub.i', length, 1), shape.align - 1);
  code.when(isPart, true, () => code.emit({ kind: 'copy', space: 'shared', sourceSpace: 'global', ...rest }));
}

function groupCopies({ code }: PtxInstruction, action: { commits?: boolean; maxPending?: number }): void {
  code.emit({ kind: 'fence', atomic: { ordering: 'relaxed', scope: 'thread' }, ...action });
}

/** A prefetch changes no value and cannot fault. */
const prefetch: Lower = (ptx) => {
  ptx.choice(['L1', 'L2', 'tensormap']);
  skipCacheHints(ptx);
  ptx.choice([...Object.keys(SPACES), ...PARAMETER_SPACES]);
  placeOf(ptx, 0);
  if (ptx.has(1)) ptx.source(1);
};

/** A cache policy is opaque, and only steers caches too. */
const createPolicy: Lower = (ptx) => {
  while (ptx.take((modifier) => /^(fractional|range|cvt|global|L2(::evict_\w+)?)$/.test(modifier)));
  ptx.argument(ptx.syntax.args.length - 1);
  ptx.result(ptx.type(/^b64$/), int64(0));
};

export const MEMORY_ACCESSES: Lowerings = {
  ld: load,
  ldu: load,
  st: store,
  prefetch,
  prefetchu: prefetch,
  applypriority: prefetch,
  discard: prefetch,
  createpolicy: createPolicy,
  'cp.async': copyAsynchronously,
  'cp.async.commit_group': (ptx) => groupCopies(ptx, { commits: true }),
  'cp.async.wait_all': (ptx) => groupCopies(ptx, { commits: true, maxPending: 0 }),
  'cp.async.wait_group'(ptx) {
    const count = ptx.source(0);
    groupCopies(ptx, { maxPending: count.kind === 'immediate' ? Number(count.bits) : refuse('needs a constant') });
  },
};
