import type { SpecialRegister } from '../../../isa/instructions.ts';
import { toScalar } from '../convert.ts';
import { C_STRING, registerWidth, U32, U64 } from '../types.ts';
import { type Binding, literal, scalar, UNDEFINED } from '../values.ts';
import type { Intrinsic, Intrinsics } from './call.ts';
import { LANES } from './lanes.ts';
import { MEMORY } from './memory.ts';
import { CONVERSIONS, MATH, NUMBERS } from './numbers.ts';
import { PIPELINES } from './pipelines.ts';
import { THUNKS } from './thunks.ts';

type IntrinsicEntry = [string, Binding];

const special =
  (name: SpecialRegister): Intrinsic =>
  ({ code }) =>
    scalar(U32, code.special(name));

function dimensions(name: 'tid' | 'ntid' | 'ctaid' | 'nctaid'): Binding {
  const axes = (['x', 'y', 'z'] as const).map(
    (axis): IntrinsicEntry => [
      axis,
      { kind: 'computed', compute: ({ code }) => scalar(U32, code.special(`${name}.${axis}`)) },
    ],
  );
  return { kind: 'object', fields: new Map(axes) };
}

const CONTROL: Intrinsics = {
  laneId: special('laneid'),
  warpId: special('warpid'),
  warpSize: special('warpsize'),
  multiprocessorId: special('smid'),
  multiprocessorCount: special('nsmid'),
  dynamicSharedBytes: special('dynamicshared'),
  rank: special('rank'),
  rankCount: special('nranks'),
  clock: ({ code }) =>
    scalar(
      U64,
      code.define(64, (dest) => ({ kind: 'clock', dest })),
    ),
  sleep: (call) => {
    call.code.emit({ kind: 'sleep', nanoseconds: call.operand(U32) });
  },
  kernel: (call) => {
    const body = call.value();
    if (body.kind !== 'function') throw call.error('needs a function');
    return { ...body, kernel: true };
  },
  exitThread: ({ code }) => {
    code.terminate({ kind: 'exit' });
  },
  trap: (call) => {
    call.code.terminate({ kind: 'trap', message: call.text(), ...(call.hasMore && { text: call.operand(C_STRING) }) });
  },
  assert: (call) => {
    const { code } = call;
    const [holds, fails] = [code.newBlock(), code.newBlock()];
    const [condition, message] = [call.condition(), call.text('assertion failed')];
    code.branch(condition, holds, fails);
    code.enter(fails);
    code.terminate({ kind: 'trap', message });
    code.enter(holds);
  },
  native: (call) => {
    const { code, context } = call;
    const name = call.text();
    const args = call.rest().map((value) => toScalar(context, value).operand);
    const type = (call.typeArguments[0]?.kind ?? 'void') === 'void' ? undefined : call.scalarType();
    const dests = type ? [code.register(registerWidth(type))] : [];
    code.emit({ kind: 'native', name, dests, args });
    return type && scalar(type, dests[0]);
  },
};

function entries(intrinsics: Intrinsics): IntrinsicEntry[] {
  return Object.entries(intrinsics).map(([name, lower]) => [name, { kind: 'intrinsic', name, lower }]);
}

/** What `lanewise/device` exports. device/index.d.ts declares the same names. */
export const DEVICE_MODULE: ReadonlyMap<string, Binding> = new Map([
  ...entries({ ...CONTROL, ...LANES, ...MEMORY, ...NUMBERS, ...PIPELINES, ...THUNKS }),
  ['threadIdx', dimensions('tid')],
  ['blockDim', dimensions('ntid')],
  ['blockIdx', dimensions('ctaid')],
  ['gridDim', dimensions('nctaid')],
  ['TARGET', { kind: 'computed', compute: ({ symbols }) => ({ kind: 'string', text: symbols.target }) }],
]);

/** The names that need no import. */
export const GLOBALS: ReadonlyMap<string, Binding> = new Map([
  ...entries(CONVERSIONS),
  ['Math', { kind: 'object', fields: new Map([...entries(MATH), ['PI', literal(Math.PI)]]) }],
  ['Infinity', literal(Infinity)],
  ['NaN', literal(NaN)],
  ['undefined', UNDEFINED],
]);
