import { float64 } from '../../../isa/operands.ts';
import type { Lexer } from './lexer.ts';
import type { PtxLiteral, PtxName, PtxOperand } from './tree.ts';

type Operator = (a: bigint, b: bigint) => bigint | undefined;

/** Loosest first, as in C. */
const PRECEDENCE: readonly Readonly<Record<string, Operator>>[] = [
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '<<': (a, b) => a << (b & 63n), '>>': (a, b) => a >> (b & 63n) },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => (b === 0n ? undefined : a / b) },
];
const MAX_COUNT = 2n ** 32n;
const BRACKETS = new Map([
  ['[', ['address', ']'] as const],
  ['{', ['vector', '}'] as const],
]);

const integer = (value: bigint): PtxLiteral => ({ kind: 'integer', value });

function number(lexer: Lexer): PtxLiteral {
  const { text } = lexer;
  const digits = /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)u?$/i.exec(text)?.[1];
  const hexadecimalFloat = /^0(f[\da-f]{8}|d[\da-f]{16})$/i.test(text);
  if (!lexer.is('number') || !(digits || hexadecimalFloat || (/[.e]/i.test(text) && Number(text) >= 0))) {
    lexer.expected('a number');
  }
  lexer.next();
  if (digits) return integer(BigInt(digits.replace(/^0(?=\d)/, '0o')));
  if (!hexadecimalFloat) return { kind: 'float', width: 64, bits: float64(Number(text)).bits };
  return { kind: 'float', width: text.length === 10 ? 32 : 64, bits: BigInt(`0x${text.slice(2)}`) };
}

const integerOf = (lexer: Lexer, literal: PtxLiteral): bigint =>
  literal.kind === 'integer' ? literal.value : lexer.fail('expected an integer but found a float');

function unary(lexer: Lexer): PtxLiteral {
  if (!['-', '+', '~', '('].includes(lexer.text)) return number(lexer);
  const operator = lexer.next();
  const operand = lexer.nested(() => (operator === '(' ? constant(lexer) : unary(lexer)));
  if (operator === '(') lexer.expect(')');
  if (operator === '~') return integer(~integerOf(lexer, operand));
  if (operator !== '-') return operand;
  if (operand.kind === 'integer') return integer(-operand.value);
  return { ...operand, bits: operand.bits ^ (1n << BigInt(operand.width - 1)) };
}

export function constant(lexer: Lexer, level = 0): PtxLiteral {
  if (level === PRECEDENCE.length) return unary(lexer);
  let left = constant(lexer, level + 1);
  while (Object.hasOwn(PRECEDENCE[level], lexer.text)) {
    const operate = PRECEDENCE[level][lexer.next()];
    const result = operate(integerOf(lexer, left), integerOf(lexer, constant(lexer, level + 1)));
    left = integer(BigInt.asIntN(64, result ?? lexer.fail('division by zero')));
  }
  return left;
}

/** A size, an alignment or a line number. */
export function count(lexer: Lexer): number {
  const value = integerOf(lexer, unary(lexer));
  return value >= 0n && value < MAX_COUNT ? Number(value) : lexer.fail(`${value} is out of range`);
}

export function displacement(lexer: Lexer): bigint {
  return lexer.at('+') || lexer.at('-') ? integerOf(lexer, constant(lexer)) : 0n;
}

export function name(lexer: Lexer): PtxName {
  const negated = lexer.accept('!');
  return { kind: 'name', name: lexer.take('word', 'a name'), negated, offset: displacement(lexer) };
}

/** Parentheses hold a list in a call, and a constant anywhere else. */
export function argument(lexer: Lexer, inCall = false): PtxOperand {
  const bracket = inCall && lexer.at('(') ? (['list', ')'] as const) : BRACKETS.get(lexer.text);
  if (!bracket && !lexer.is('word') && !lexer.at('!')) return constant(lexer);
  if (bracket) lexer.next();
  const first = bracket ? { kind: bracket[0], items: lexer.listUntil(bracket[1], () => argument(lexer)) } : name(lexer);
  return lexer.accept('|') ? { kind: 'pair', items: [first, name(lexer)] } : first;
}
