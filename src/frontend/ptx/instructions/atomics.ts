import type { Addressed, Atomicity, AtomicOperation } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { refuse } from '../refusal.ts';
import { type PtxType, signOf } from '../types.ts';
import { placeOf, SCOPES, SPACES, skipCacheHints } from './addresses.ts';
import { elementsOf, narrow, widen } from './formats.ts';
import { elementsOfAccess, vectorOperand } from './memory.ts';

const NAMES = ['exch', 'cas', 'add', 'and', 'or', 'xor', 'min', 'max', 'inc', 'dec'] as const;
type AtomicName = (typeof NAMES)[number];

type AtomicAccess = Addressed & { readonly atomic: Atomicity };

function atomically(
  ptx: PtxInstruction,
  operation: AtomicOperation,
  access: AtomicAccess,
  ...args: Operand[]
): Operand {
  return ptx.code.define(args[0].width, (dest) => ({
    kind: 'atomic',
    operation,
    dest,
    ...access,
    args,
    ...(operation === 'fadd' && { flushes: true }),
  }));
}

function operationOf(name: AtomicName, type: PtxType): AtomicOperation {
  if (name === 'exch') return 'exchange';
  if (name === 'min' || name === 'max') return `${type.kind === 'f' ? 'f' : signOf(type)}${name}`;
  return name === 'add' && type.kind === 'f' ? 'fadd' : name;
}

/** The instruction set has no atomics on halves, so they retry a compare-and-swap. */
function updateHalves(
  ptx: PtxInstruction,
  name: AtomicName,
  type: PtxType,
  access: AtomicAccess,
  value: Operand,
): Operand {
  if (name !== 'add' && name !== 'min' && name !== 'max') refuse(`is not supported for .${type.name}`);
  const { code } = ptx;
  const element = type.half ?? type;
  const widened = (bits: Operand): Operand[] => elementsOf(code, bits, type).map((half) => widen(code, half, element));
  const atomic = { ...access.atomic, ordering: 'relaxed' } as const;
  const first = code.define(32, (dest) => ({ kind: 'load', dests: [dest], ...access, align: access.size, atomic }));
  const operands = widened(value);
  const [last] = code.loop([first], ([old]) => {
    const halves = widened(old).map((half, index) =>
      narrow(code, code.op(`${name}.f`, half, operands[index]), element),
    );
    const seen = atomically(ptx, 'cas', access, old, code.pack(halves, 16));
    return { next: [seen], again: code.op('ne.i', seen, old) };
  });
  return last;
}

/** `red` is `atom` without a result. Each element of a vector is atomic on its own. */
const readModifyWrite: Lower = (ptx) => {
  const first = ptx.name === 'atom' ? 1 : 0;
  const elements = elementsOfAccess(ptx);
  const { type, size } = elements;
  const name = ptx.choice(NAMES) ?? refuse('lacks an operation');
  const ordering = ptx.choice(['relaxed', 'acquire', 'release', 'acq_rel']) ?? 'relaxed';
  const atomic: Atomicity = { ordering, scope: ptx.lookUp(SCOPES) ?? 'device' };
  const place = placeOf(ptx, first, ptx.lookUp(SPACES));
  const onHalves = ptx.flag('noftz') && (type.half ?? type).bits === 16;
  if (type.kind === 'f' && (type.half ?? type).bits === 16 && !onHalves) refuse('needs .noftz');
  skipCacheHints(ptx);
  const replacement = name === 'cas' ? [ptx.source(first + 2, type, 'u')] : [];
  vectorOperand(ptx, first + 1, elements).forEach((source, index) => {
    const access = { ...place, offset: place.offset + index * size, size, atomic };
    const value = ptx.source(source, type, 'u');
    const old = onHalves
      ? updateHalves(ptx, name, type, access, value)
      : atomically(ptx, operationOf(name, type), access, value, ...replacement);
    if (first > 0) ptx.assign(vectorOperand(ptx, 0, elements)[index], type, old);
  });
};

/** The forms that order only some memory are taken to order all of it. */
export const fence: Lower = (ptx) => {
  const ordering = ptx.flag('sc') ? 'seq_cst' : (ptx.choice(['acq_rel', 'acquire', 'release']) ?? 'acq_rel');
  ptx.choice(['sync_restrict::shared::cta', 'sync_restrict::shared::cluster']);
  ptx.code.emit({ kind: 'fence', atomic: { ordering, scope: ptx.oneOf(SCOPES) } });
};

export const ATOMICS: Lowerings = {
  atom: readModifyWrite,
  red: readModifyWrite,
  membar(ptx) {
    const scope = ptx.oneOf({ cta: 'block', gl: 'device', sys: 'system' } as const);
    ptx.code.emit({ kind: 'fence', atomic: { ordering: 'seq_cst', scope } });
  },
  fence,
};
