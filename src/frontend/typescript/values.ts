import type * as ast from '@babel/types';
import type { Space } from '../../isa/instructions.ts';
import { type Immediate, immediate, int32, type Operand, type Register } from '../../isa/operands.ts';
import type { Variable } from '../../isa/program.ts';
import type { Intrinsic } from './intrinsics/call.ts';
import type { LexicalScope, LoweringContext } from './scope.ts';
import {
  BOOLEAN,
  type DeviceScalarType,
  type DeviceType,
  type FunctionType,
  type NumberType,
  registerWidth,
  showType,
} from './types.ts';

/** An integer narrower than its register is kept extended by its sign, and a boolean is 0 or 1. */
export interface ScalarValue<Of extends DeviceScalarType = DeviceScalarType> {
  readonly kind: 'scalar';
  readonly type: Of;
  readonly operand: Operand;
}

/** A number that has no type yet, and takes the one that its use needs. Integers are bigints. */
export interface Literal {
  readonly kind: 'literal';
  readonly value: bigint | number;
}

export type FunctionNode =
  ast.FunctionDeclaration | ast.FunctionExpression | ast.ArrowFunctionExpression | ast.TSDeclareFunction;

export interface Closure {
  readonly kind: 'function';
  readonly name: string;
  readonly node: FunctionNode;
  readonly scope: LexicalScope;
  /** The type that a callback was passed as, which stands in for annotations that it leaves out. */
  readonly expected?: FunctionType;
  readonly kernel?: boolean;
  /** Set by `f<u32>`, which makes a function of its own. */
  readonly instance?: { readonly node: ast.Node; readonly types: readonly DeviceType[] };
}

/** An object that is not in memory. Its fields are constants or registers. */
export interface ObjectValue {
  readonly kind: 'object';
  readonly fields: ReadonlyMap<string, Binding>;
}

/** Only a scalar exists when the program runs. The others are resolved while it is compiled. */
export type DeviceValue =
  | ScalarValue
  | Literal
  | Closure
  | ObjectValue
  | { readonly kind: 'string'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly DeviceValue[] }
  | { readonly kind: 'intrinsic'; readonly name: string; readonly lower: Intrinsic }
  | { readonly kind: 'null' }
  | { readonly kind: 'undefined' };

export interface RegisterPlace {
  readonly kind: 'register';
  readonly type: DeviceScalarType;
  readonly register: Register;
}

export interface MemoryPlace {
  readonly kind: 'memory';
  readonly type: DeviceType;
  readonly space: Space;
  readonly address: Operand;
  readonly offset: number;
}

/** A variable with a symbol. It joins the program when code first uses it. */
export interface StaticVariable {
  readonly kind: 'static';
  readonly name: string;
  readonly type: DeviceType;
  readonly space: Variable['space'];
  readonly node: ast.Node;
  readonly scope: LexicalScope;
  readonly initial?: DeviceValue;
  readonly dynamic?: boolean;
  /** Declared here and defined by another module. */
  readonly imported?: boolean;
}

/** What an expression denotes, before it is read. */
export type Reference = DeviceValue | RegisterPlace | MemoryPlace | StaticVariable;

/** What a name stands for. */
export type Binding =
  | Reference
  | { readonly kind: 'type'; readonly type: DeviceType }
  | { readonly kind: 'computed'; readonly compute: (context: LoweringContext) => DeviceValue };

export const UNDEFINED: DeviceValue = { kind: 'undefined' };

export function scalar<Of extends DeviceScalarType>(type: Of, operand: Operand): ScalarValue<Of> {
  return { kind: 'scalar', type, operand };
}

export const literal = (value: bigint | number): Literal => ({ kind: 'literal', value });
export const boolean = (value: boolean): ScalarValue<NumberType> => scalar(BOOLEAN, int32(value ? 1 : 0));

/** Wraps a value into an integer type. */
export function integer(type: NumberType, value: bigint): ScalarValue<NumberType> {
  const wrap = type.family === 'signed' ? BigInt.asIntN : BigInt.asUintN;
  return scalar(type, immediate(registerWidth(type), wrap(type.size * 8, value)));
}

function decode({ bits, width }: Immediate, type: NumberType): bigint | number {
  if (type.family !== 'float') return type.family === 'signed' ? BigInt.asIntN(width, bits) : bits;
  const { buffer } = BigUint64Array.of(bits);
  return width === 32 ? new Float32Array(buffer)[0] : new Float64Array(buffer)[0];
}

/** The number, if it is known while compiling. */
export function constantOf(value: DeviceValue): bigint | number | undefined {
  if (value.kind === 'literal') return value.value;
  if (value.kind !== 'scalar' || value.type.kind !== 'number' || value.operand.kind !== 'immediate') return undefined;
  return decode(value.operand, value.type);
}

export function describe(value: DeviceValue): string {
  switch (value.kind) {
    case 'scalar':
      return showType(value.type);
    case 'literal':
      return `the number ${value.value}`;
    case 'null':
    case 'undefined':
      return value.kind;
    case 'object':
    case 'intrinsic':
      return `an ${value.kind}`;
    default:
      return `a ${value.kind}`;
  }
}
