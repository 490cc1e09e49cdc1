import {
  ATOMIC_OPERATIONS,
  type Atomicity,
  type AtomicOperation,
  type Ordering,
  type Scope,
} from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import { bitsOf, elementOf, type Scalar, scalarsOf } from '../layout.ts';
import { type Instruction, integerType, type Type } from '../syntax/tree.ts';
import { malformed, unsupported } from '../unsupported.ts';
import { regroup } from './casts.ts';
import type { Address, FunctionLowering } from './context.ts';
import { Floats } from './floats.ts';
import { Integers } from './integers.ts';
import { addressed, load } from './memory.ts';

const ORDERINGS = new Map<string, Ordering>(
  Object.entries({
    unordered: 'relaxed',
    monotonic: 'relaxed',
    acquire: 'acquire',
    release: 'release',
    acq_rel: 'acq_rel',
    seq_cst: 'seq_cst',
  } as const),
);

const SCOPES = new Map<string, Scope>(
  Object.entries({
    '': 'system',
    system: 'system',
    agent: 'device',
    device: 'device',
    cluster: 'cluster',
    workgroup: 'block',
    block: 'block',
    wavefront: 'warp',
    singlethread: 'thread',
  } as const),
);

const RENAMED = new Map(
  Object.entries({ xchg: 'exchange', min: 'smin', max: 'smax', uinc_wrap: 'inc', udec_wrap: 'dec' }),
);

export function atomicityOf({ words, syncScope = '' }: Instruction, address?: Address): Atomicity {
  const [success, failure] = words.flatMap((word) => ORDERINGS.get(word) ?? []);
  if (!success) malformed('an atomic operation has no ordering');
  // The ISA has one ordering for both outcomes of a compare-and-swap, so it gets the stronger.
  const acquires = failure === 'acquire' && (success === 'relaxed' ? 'acquire' : success === 'release' && 'acq_rel');
  const scope =
    address?.scope ??
    SCOPES.get(syncScope.replace(/-?one-as$/, '')) ??
    unsupported(`the synchronisation scope "${syncScope}"`);
  return { ordering: failure === 'seq_cst' ? failure : acquires || success, scope };
}

/** Returns the old value. */
export function atomic(
  context: FunctionLowering,
  operation: AtomicOperation,
  address: Address,
  type: Type,
  args: readonly Operand[],
  atomicity: Atomicity,
): Operand {
  const access = addressed(context, address, Math.ceil(bitsOf(type) / 8));
  return context.code.define(args[0].width, (dest) => ({
    kind: 'atomic',
    operation,
    ...access,
    dest,
    args,
    atomic: atomicity,
    ...(operation === 'fadd' && context.code.target === 'nvptx' && { flushes: true }),
  }));
}

export function compareExchange(context: FunctionLowering, instruction: Instruction): Scalar[] {
  const [pointer, expected, replacement] = instruction.operands;
  if (bitsOf(expected.type) > 64) unsupported(`a compare-and-swap of ${bitsOf(expected.type)} bits`);
  const args = [expected, replacement].map((value) => context.operand(value));
  const address = context.address(pointer);
  const old = atomic(context, 'cas', address, expected.type, args, atomicityOf(instruction, address));
  return [[old], [context.code.apply(`eq.i${old.width}`, old, args[0])]];
}

export function readModifyWrite(context: FunctionLowering, instruction: Instruction): readonly Scalar[] {
  const { code } = context;
  const [pointer, value] = instruction.operands;
  const { type } = value;
  const name = instruction.words.find((word) => word !== 'volatile') ?? '';
  const address = context.address(pointer);
  const atomicity = atomicityOf(instruction, address);
  const bits = bitsOf(type) * scalarsOf(type).length;
  if (bits > 64) unsupported(`an atomic operation on ${bits} bits`);
  const operation = ATOMIC_OPERATIONS.find((known) => known === (RENAMED.get(name) ?? name));
  if (operation && type.kind !== 'vector' && (bits >= 32 || !operation.startsWith('f'))) {
    return [[atomic(context, operation, address, type, [context.operand(value)], atomicity)]];
  }
  // What the ISA lacks is a compare-and-swap loop, as it is on hardware.
  const word = integerType(bits);
  const operands = context.scalars(value);
  const [first] = load(context, address, word, { atomic: { ...atomicity, ordering: 'relaxed' } });
  const last = code.loop(first, ([old]) => {
    const updated = regroup(code, [[old]], bits, bitsOf(type)).map((element, i) =>
      combine(context, name, type, element, operands[i]),
    );
    const seen = atomic(
      context,
      'cas',
      address,
      word,
      [old, regroup(code, updated, bitsOf(type), bits)[0][0]],
      atomicity,
    );
    return { next: [seen], again: code.apply(`ne.i${old.width}`, seen, old) };
  });
  return regroup(code, [last], bits, bitsOf(type));
}

function combine({ code }: FunctionLowering, name: string, type: Type, old: Scalar, operand: Scalar): Scalar {
  if (elementOf(type).kind === 'float' && /^f(add|sub|min|max)$/.test(name)) {
    return [new Floats(code, type).apply(name.slice(1), [old[0], operand[0]])];
  }
  if (name !== 'usub_cond' && name !== 'usub_sat') unsupported(`\`atomicrmw ${name}\``);
  const integers = new Integers(code, bitsOf(type));
  const short = name === 'usub_sat' ? integers.constant(0) : old;
  return integers.select(integers.compare('uge', old, operand), integers.apply('sub', old, operand), short);
}
