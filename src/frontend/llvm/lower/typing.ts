import { bitsOf, elementOf, scalarsOf } from '../layout.ts';
import { type Instruction, isScalar, memberType, sameType, type Type, VOID } from '../syntax/tree.ts';
import { malformed } from '../unsupported.ts';

/** The opcodes, what they need in words, and a test of the operands' types. */
type TypeRule = readonly [string, string, (types: readonly Type[], instruction: Instruction) => boolean];

const isValue = (type: Type): boolean => isScalar(type) || type.kind === 'vector';
const holds = (type: Type, kind: Type['kind']): boolean => isValue(type) && elementOf(type).kind === kind;
const lengthOf = (type: Type): number => (type.kind === 'vector' ? type.length : 0);
const totalBits = (type: Type): number => bitsOf(type) * scalarsOf(type).length;
const isCondition = (type: Type): boolean => holds(type, 'integer') && bitsOf(type) === 1;

const cast = (opcodes: string, from: Type['kind'], to: Type['kind']): TypeRule => [
  opcodes,
  `${from}s, and as many ${to}s as its result`,
  ([source], { type }) => holds(source, from) && holds(type, to) && lengthOf(source) === lengthOf(type),
];

const RULES: readonly TypeRule[] = [
  ['add sub mul udiv sdiv urem srem shl lshr ashr and or xor', 'integers', ([a]) => holds(a, 'integer')],
  ['fadd fsub fmul fdiv frem fneg fcmp', 'floats', ([a]) => holds(a, 'float')],
  ['icmp', 'integers or pointers', ([a]) => holds(a, 'integer') || holds(a, 'pointer')],
  cast('trunc zext sext', 'integer', 'integer'),
  cast('fptrunc fpext', 'float', 'float'),
  cast('fptoui fptosi', 'float', 'integer'),
  cast('uitofp sitofp', 'integer', 'float'),
  cast('ptrtoint ptrtoaddr', 'pointer', 'integer'),
  cast('inttoptr', 'integer', 'pointer'),
  cast('addrspacecast', 'pointer', 'pointer'),
  ['bitcast', 'types of one size', ([a], { type }) => isValue(a) && isValue(type) && totalBits(a) === totalBits(type)],
  ['load atomicrmw va_arg', 'a pointer first', ([address]) => address.kind === 'pointer'],
  ['store', 'a value and then a pointer', ([, address]) => address.kind === 'pointer'],
  ['cmpxchg', 'a pointer and two values of one type', ([p, a, b]) => p.kind === 'pointer' && sameType(a, b)],
  [
    'getelementptr',
    'a pointer and integers',
    ([base, ...indices]) => holds(base, 'pointer') && indices.every((index) => holds(index, 'integer')),
  ],
  [
    'select',
    'an i1 and two values of one type',
    ([test, a, b]) => isCondition(test) && [0, lengthOf(a)].includes(lengthOf(test)) && sameType(a, b),
  ],
  ['extractelement', 'a vector and an integer', ([a, index]) => a.kind === 'vector' && index.kind === 'integer'],
  [
    'insertelement',
    'a vector, an element and an integer',
    ([a, element, index]) => a.kind === 'vector' && sameType(a.element, element) && index.kind === 'integer',
  ],
  ['shufflevector', 'two vectors of one type', ([a, b]) => sameType(a, b)],
  [
    'insertvalue',
    "a value of the member's type",
    ([a, member], { indices = [] }) =>
      sameType(
        indices.reduce((type, i) => memberType(type, i) ?? VOID, a),
        member,
      ),
  ],
  ['br', 'an i1', (types) => types.every((type) => type.kind === 'integer' && type.bits === 1)],
  ['switch', 'integers', (types) => types.every(({ kind }) => kind === 'integer')],
];

const BY_OPCODE = new Map(RULES.flatMap((rule) => rule[0].split(' ').map((opcode) => [opcode, rule] as const)));

/** The part of LLVM's verifier that the lowering relies on. */
export function checkTypes(instruction: Instruction): void {
  const { opcode, operands } = instruction;
  const [, needs, fits] = BY_OPCODE.get(opcode) ?? [];
  const types = operands.map(({ type }) => type);
  if (fits && !fits(types, instruction)) malformed(`\`${opcode}\` needs ${needs}`);
}
