/*
 * x86-64's `long double`. It is held as an 80-bit integer would be, in two registers, and all but its sign is computed
 * by calls to runtime/float80.
 */
import { int32, int64, type Operand, type Width } from '../../../isa/operands.ts';
import { bitsOf, registerWidths, type Scalar } from '../layout.ts';
import { calleeName, type Instruction, isFloat80, type Type } from '../syntax/tree.ts';
import { unsupported } from '../unsupported.ts';
import type { FunctionLowering } from './context.ts';
import { Integers } from './integers.ts';
import { load } from './memory.ts';

const SIGN = 0x8000;
const ARITHMETIC = /^(f(add|sub|mul|div|rem|neg|cmp)|fpext|fptrunc|fpto[su]i|[su]itofp)$/;
/** In LLVM's order, so that each one's index has a bit for each of equal, greater, less and unordered that it accepts. */
const PREDICATES = 'false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true'.split(' ');
const FLOAT_MODES = new Map(Object.entries({ float: 'sf', double: 'df' }));
/** The intrinsics whose function in C is not their own name with an `l`. */
const FUNCTIONS = new Map(Object.entries({ minnum: 'fminl', maxnum: 'fmaxl', roundeven: 'rintl', powi: '__powixf2' }));

export function computesOnFloat80(instruction: Instruction): boolean {
  const { opcode, type, operands } = instruction;
  if (!isFloat80(type) && !(operands.length > 0 && isFloat80(operands[0].type))) return false;
  return ARITHMETIC.test(opcode) || /^llvm\..*\.f80/.test(calleeName(instruction) ?? '');
}

export function lowerFloat80(context: FunctionLowering, instruction: Instruction): readonly Scalar[] {
  const { code } = context;
  const { opcode, operands, words, type } = instruction;
  const name = calleeName(instruction);
  const args = operands.slice(0, name ? -1 : undefined).map((operand) => context.scalars(operand)[0]);
  const [a, b] = args;
  if (name) return lowerIntrinsic(context, name.replace(/^llvm\.|\.[if]\d+/g, ''), args, type);
  switch (opcode) {
    case 'fneg':
      return [[a[0], code.apply('xor.i64', a[1], int64(SIGN))]];
    case 'fcmp': {
      const accepted = PREDICATES.findIndex((predicate) => words.includes(predicate));
      return [[hasAnyOf(context, '__relationxf2', [a, b], int32(accepted))]];
    }
    case 'frem':
      return [callFor(context, 'fmodl', args, type)];
    case 'fpext':
      return [callFor(context, `__extend${modeOf(operands[0].type)}xf2`, args, type)];
    case 'fptrunc':
      return [callFor(context, `__truncxf${modeOf(type)}2`, args, type)];
    case 'sitofp':
    case 'uitofp':
      return [fromInteger(context, a, bitsOf(operands[0].type), opcode === 'sitofp')];
    case 'fptosi':
    case 'fptoui':
      return [toInteger(context, a, bitsOf(type), opcode === 'fptosi')];
    default:
      return [callFor(context, `__${opcode.slice(1)}xf3`, args, type)];
  }
}

function modeOf(type: Type): string {
  const name = type.kind === 'float' ? type.name : type.kind;
  return FLOAT_MODES.get(name) ?? unsupported(`conversion between x86_fp80 and ${name}`);
}

function call({ code }: FunctionLowering, callee: string, args: readonly Scalar[], widths: readonly Width[]): Scalar {
  const dests = widths.map((width) => code.register(width));
  code.emit({ kind: 'call', callee, dests, args: args.flat() });
  return dests;
}

const callFor = (context: FunctionLowering, callee: string, args: readonly Scalar[], type: Type): Scalar =>
  call(context, callee, args, registerWidths(type));

function hasAnyOf(context: FunctionLowering, classifier: string, args: readonly Scalar[], bits: Operand): Operand {
  const { code } = context;
  return code.apply('ne.i32', code.apply('and.i32', call(context, classifier, args, [32])[0], bits), int32(0));
}

function fromInteger(context: FunctionLowering, value: Scalar, bits: number, signed: boolean): Scalar {
  if (bits > 128) unsupported(`conversion from i${bits} to x86_fp80`);
  const whole = new Integers(context.code, bits).resize(value, bits > 64 ? 128 : 64, signed);
  return call(context, `__float${signed ? '' : 'un'}${bits > 64 ? 'ti' : 'di'}xf`, [whole], [64, 64]);
}

function toInteger(context: FunctionLowering, value: Scalar, bits: number, signed: boolean): Scalar {
  if (bits > 128) unsupported(`conversion from x86_fp80 to i${bits}`);
  const through = (callee: string, ...widths: Width[]): Scalar =>
    new Integers(context.code, widths.length * widths[0]).resize(call(context, callee, [value], widths), bits);
  if (bits > 64) return through('__fixxfti', 64, 64);
  if (bits < 32 || (bits === 32 && signed)) return through('__fixxfsi', 32);
  return through(bits === 64 && !signed ? '__fixunsxfdi' : '__fixxfdi', 64);
}

function lowerIntrinsic(
  context: FunctionLowering,
  name: string,
  args: readonly Scalar[],
  type: Type,
): readonly Scalar[] {
  const { code } = context;
  const [a, b, c] = args;
  if (name === 'fabs' || name === 'copysign') {
    const sign = b ? code.apply('and.i64', b[1], int64(SIGN)) : int64(0);
    return [[a[0], code.apply('or.i64', code.apply('and.i64', a[1], int64(SIGN - 1)), sign)]];
  }
  if (name === 'is.fpclass') return [[hasAnyOf(context, '__classxf2', [a], b[0])]];
  if (name === 'fmuladd') return [callFor(context, '__addxf3', [callFor(context, '__mulxf3', [a, b], type), c], type)];
  const callee = FUNCTIONS.get(name) ?? `${name}l`;
  if (type.kind !== 'struct') return [callFor(context, callee, args, type)];
  // C returns the first of two results and stores the second, except that `sincos` stores both.
  const returned = name === 'sincos' ? [] : type.fields.slice(0, 1);
  const stored = type.fields.slice(returned.length).map((field) => ({ field, at: context.newLocal(name, 16, 16) }));
  const pointers = stored.map(({ at }) => context.materialise(at, 'generic'));
  const result = call(context, callee, [a, pointers], returned.flatMap(registerWidths));
  return [...returned.map(() => result), ...stored.flatMap(({ field, at }) => load(context, at, field))];
}
