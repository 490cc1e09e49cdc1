/*
 * Takes `long double` out of libstdc++'s `generate_canonical`, which every real distribution calls for each number.
 * It computes log(range) / log(2), which GCC folds and clang does not, and scales a double by the range. In software
 * floats those would cost far more than the generator.
 */
import { float32, float64 } from '../../../isa/operands.ts';
import {
  calleeName,
  type FunctionDefinition,
  type Instruction,
  isFloat80,
  type Module,
  pointerType,
  type Value,
} from '../syntax/tree.ts';

const BIAS = 16383n;
const LEADING_BIT = 1n << 63n;
/** Constants are folded in fixed point, with this many bits after the point. */
const POINT = 256n;
const ONE = 1n << POINT;

/** A positive constant of moderate size, in fixed point. */
function decode(value: Value | undefined): bigint | undefined {
  if (value?.kind !== 'bits' || !isFloat80(value.type)) return undefined;
  const exponent = (value.bits >> 64n) - BIAS;
  return exponent >= -64n && exponent <= 64n ? BigInt.asUintN(64, value.bits) << (POINT + exponent - 63n) : undefined;
}

const bitLength = (n: bigint): bigint => BigInt(n.toString(2).length);

/** Neither a logarithm nor a quotient of two significands is ever a tie. */
function encode(fixed: bigint): bigint {
  const excess = bitLength(fixed) - 64n;
  const significand = ((fixed >> (excess - 1n)) + 1n) >> 1n;
  const carry = significand >> 64n;
  return ((excess + 63n - POINT + BIAS + carry) << 64n) | (significand >> carry);
}

/** Of a number above 1, as 2·atanh((x − 1) / (x + 1)) once the powers of two are out. */
function logarithm(x: bigint): bigint {
  const series = (y: bigint): bigint => {
    const ratio = ((y - ONE) << POINT) / (y + ONE);
    let sum = 0n;
    for (let n = 1n, power = ratio; power > 0n; n += 2n, power = (power * ratio * ratio) >> (2n * POINT)) {
      sum += power / n;
    }
    return 2n * sum;
  };
  const twos = bitLength(x) - 1n - POINT;
  return twos * series(2n * ONE) + series(x >> twos);
}

function constantResult(instruction: Instruction): bigint | undefined {
  const { opcode, operands, type } = instruction;
  const [a, b] = [decode(operands[0]), decode(operands[1])];
  if (a === undefined) return undefined;
  if (/^(logl|llvm\.log\.f80)$/.test(calleeName(instruction) ?? '')) return a > ONE ? encode(logarithm(a)) : undefined;
  if (opcode === 'fdiv' && b !== undefined) return encode((a << POINT) / b);
  const fits = type.kind === 'integer' && a >> POINT < 1n << BigInt(type.bits - 1);
  return /^fpto[su]i$/.test(opcode) && fits ? a >> POINT : undefined;
}

/** In runtime/float80. */
const SCALE_DOUBLE = '__lanewise_scale_double';
/** The bits of a long double's significand that a double lacks. */
const EXTRA_BITS = 11;

/** Widening, scaling by a power of two and narrowing again rounds just as scaling alone does. Other factors mostly do too. */
function narrowed(
  module: Module,
  truncation: Instruction,
  definitionOf: (value: Value) => Instruction | undefined,
): Instruction {
  const { opcode, operands, type } = truncation;
  const product = opcode === 'fptrunc' ? definitionOf(operands[0]) : undefined;
  if (product?.opcode !== 'fmul' || type.kind !== 'float' || type.bits < 32) return truncation;
  const factor = product.operands.find((operand) => operand.kind === 'bits');
  const source = product.operands.map(definitionOf).find((other) => other?.opcode === 'fpext')?.operands[0];
  const scale = decode(factor);
  if (!factor || !scale || source?.type.kind !== 'float' || source.type.name !== type.name) return truncation;
  const { bits } = (type.bits === 64 ? float64 : float32)(Number(scale) / Number(ONE));
  const factors: Value[] = [source, { kind: 'bits', type, bits }];
  if (BigInt.asUintN(64, factor.bits) === LEADING_BIT)
    return { ...truncation, opcode: 'fmul', words: [], operands: factors };
  if (type.bits !== 64 || BigInt.asUintN(EXTRA_BITS, factor.bits) !== 0n) return truncation;
  module.declarations.add(SCALE_DOUBLE);
  const callee: Value = { kind: 'global', name: SCALE_DOUBLE, type: pointerType() };
  return { ...truncation, opcode: 'call', words: ['nounwind'], operands: [...factors, callee] };
}

export function foldFloat80(module: Module, { blocks }: FunctionDefinition): void {
  if (!blocks.some(({ instructions }) => instructions.some(({ type }) => isFloat80(type)))) return;
  const all = blocks.flatMap(({ instructions }) => instructions);
  const definitions = new Map(all.map((instruction) => [instruction.result, instruction]));
  const definitionOf = (value: Value): Instruction | undefined =>
    value.kind === 'local' ? definitions.get(value.name) : undefined;
  const constants = new Map<Instruction | undefined, Value>();
  const substitute = ({ operands }: Instruction): void => {
    for (const [i, operand] of operands.entries()) operands[i] = constants.get(definitionOf(operand)) ?? operand;
  };
  for (const instruction of all) {
    substitute(instruction);
    const bits = instruction.opcode === 'invoke' ? undefined : constantResult(instruction);
    if (bits !== undefined) constants.set(instruction, { kind: 'bits', type: instruction.type, bits });
    else Object.assign(instruction, narrowed(module, instruction, definitionOf));
  }
  // A use may stand before its definition in the text.
  all.forEach(substitute);
  const unused = new Set(all.filter(({ opcode, type }) => isFloat80(type) && /^(fmul|fpext)$/.test(opcode)));
  const needed = new Set(all.filter((instruction) => !unused.has(instruction) && !constants.has(instruction)));
  for (const { operands } of needed) {
    for (const definition of operands.map(definitionOf)) if (definition) needed.add(definition);
  }
  for (const { instructions } of blocks) {
    instructions.splice(0, Infinity, ...instructions.filter((instruction) => needed.has(instruction)));
  }
}
