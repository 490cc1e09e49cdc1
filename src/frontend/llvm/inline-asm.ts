import type { Operand } from '../../isa/operands.ts';
import { InputError } from '../../support/errors.ts';
import type { InlineOperand } from '../ptx/inline.ts';
import type { BuiltinCall } from './builtins/call.ts';
import { runPtx } from './builtins/ptx.ts';
import { bitsOf, constantScalar, scalarsOf } from './layout.ts';
import type { Lowered } from './lower/context.ts';
import { Integers } from './lower/integers.ts';
import { languageOf, lowerNativeAsm } from './native-asm.ts';
import type { Type } from './syntax/tree.ts';
import { malformed, Unsupported, unsupported } from './unsupported.ts';

const REGISTER_BITS: Readonly<Record<string, number | undefined>> = { h: 16, r: 32, f: 32, l: 64, d: 64, n: 64, i: 64 };

function bitsFor(constraint: string, type: Type): number {
  if (constraint.includes('*') || bitsOf(type) > 64) unsupported(`the inline assembly constraint "${constraint}"`);
  return Math.max(REGISTER_BITS[constraint.slice(-1)] ?? 0, bitsOf(type));
}

/** Outputs are numbered before inputs. An input whose constraint is a number starts off that output. */
function operandsOf(call: BuiltinCall, constraints: readonly string[], results: readonly Type[]): InlineOperand[] {
  const outputs = constraints.filter((constraint) => constraint.startsWith('='));
  if (outputs.length !== results.length) unsupported('inline assembly with a vector or memory as its output');
  const operands: InlineOperand[] = outputs.map((constraint, index) => ({ bits: bitsFor(constraint, results[index]) }));
  constraints.slice(outputs.length).forEach((constraint, index) => {
    const value = call.operand(index);
    operands.push({ bits: bitsFor(constraint, call.value(index).type), value });
    if (!/^\d+$/.test(constraint)) return;
    const tied = operands[Number(constraint)] ?? malformed('inline assembly ties an input to no output');
    operands[Number(constraint)] = { ...tied, value };
  });
  return operands;
}

/** Of a statement that assigns none, as the empty one that hides a value from the optimiser. */
function unchangedOutputs(call: BuiltinCall, constraints: readonly string[], results: readonly Type[]): Lowered {
  // An output in memory is passed as an argument.
  const inputs = constraints.filter((constraint) => !constraint.startsWith('=') || constraint.includes('*'));
  return results.map((type, output) => {
    const tied = inputs.findIndex((constraint) => constraint.split('|')[0] === String(output));
    return tied < 0 ? constantScalar(bitsOf(type), 0) : call.scalars(tied)[0];
  });
}

export function lowerInlineAsm(call: BuiltinCall, text: string, constraints: string): Lowered {
  const results = scalarsOf(call.type);
  const named = constraints.split(',').filter((constraint) => constraint !== '' && !constraint.startsWith('~'));
  const language = languageOf(call, text);
  if (language) lowerNativeAsm(call, language, text);
  if (language || text.trim() === '') return unchangedOutputs(call, named, results);
  let registers: Operand[];
  try {
    registers = runPtx(call, text, operandsOf(call, named, results));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Unsupported(`the inline assembly ${JSON.stringify(text.trim())} is not supported: ${error.message}`);
  }
  return results.map((type, index) =>
    new Integers(call.code, registers[index].width).resize([registers[index]], bitsOf(type)),
  );
}
