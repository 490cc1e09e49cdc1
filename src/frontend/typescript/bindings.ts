import type * as ast from '@babel/types';
import type { SourceVariable } from '../../isa/bindings.ts';
import type { Operand } from '../../isa/operands.ts';
import { convert, naturalType, toScalar } from './convert.ts';
import type { Arm } from './emitter.ts';
import { commonType } from './operators.ts';
import { member, read, resolve, write } from './places.ts';
import { at, type LoweringContext } from './scope.ts';
import { unsupported } from './syntax.ts';
import {
  type DeviceScalarType,
  type DeviceType,
  decayed,
  type Field,
  isScalarType,
  OPEN,
  pointerTo,
  type StructType,
  showType,
} from './types.ts';
import { type Binding, type DeviceValue, describe, type ObjectValue, type RegisterPlace, UNDEFINED } from './values.ts';

/** Checks a value against a declared type. Callbacks, objects and the space of a reference survive it. */
export function conform(context: LoweringContext, value: DeviceValue, type: DeviceType, name = 'result'): DeviceValue {
  if (type.kind === 'void') return UNDEFINED;
  if (value.kind === 'object' && !isScalarType(type)) {
    return inRegisters(context, value, name, type.kind === 'struct' ? type : undefined);
  }
  if (value.kind === 'function' && type.kind === 'function') return { ...value, expected: value.expected ?? type };
  if (value.kind === 'intrinsic' && type.kind === 'function') return value;
  const target = decayed(type);
  if (!isScalarType(target)) return value;
  const isReference = target !== type && target.kind === 'pointer';
  if (isReference && value.kind === 'scalar' && value.type.kind === 'pointer') {
    return convert(context, value, { ...target, ...pointerTo(target.to, value.type.space) });
  }
  return convert(context, value, target);
}

/** Gives each writable field a register. A field that has one keeps it, so objects are passed by reference. */
function inRegisters(context: LoweringContext, object: ObjectValue, name: string, type?: StructType): ObjectValue {
  const names = [...object.fields.keys()];
  const declared =
    type?.fields() ?? names.map((name): Field => ({ name, type: OPEN, optional: true, readonly: false }));
  const fields = new Map(object.fields);
  for (const field of declared) {
    const binding = object.fields.get(field.name) ?? UNDEFINED;
    if (binding.kind === 'undefined' && !field.optional) {
      throw context.code.error(`the field ${field.name} of ${type?.name} is missing`, 'Give it a value.');
    }
    const isBound = binding.kind === 'register' || binding.kind === 'undefined';
    fields.set(field.name, isBound ? binding : bindField(context, binding, field, `${name}.${field.name}`));
  }
  return { kind: 'object', fields };
}

function bindField(context: LoweringContext, binding: Binding, field: Field, name: string): Binding {
  const value = conform(context, read(context, resolve(context, binding)), field.type, name);
  const isWritable = !field.readonly && (value.kind === 'scalar' || value.kind === 'literal');
  return isWritable ? variable(context, name, value) : constant(context, name, value);
}

function variable(context: LoweringContext, name: string, value: DeviceValue): RegisterPlace {
  const initial = toScalar(context, value);
  // A variable may come to point elsewhere, so it forgets an array's length.
  const type = initial.type.kind === 'pointer' ? pointerTo(initial.type.to, initial.type.space) : initial.type;
  const place = context.code.newPlace(type, name);
  write(context, place, initial);
  declare(context, name, type, place.register);
  return place;
}

function constant(context: LoweringContext, name: string, value: DeviceValue): DeviceValue {
  const { code } = context;
  const fixed = code.fixed(value);
  if (fixed.kind === 'scalar' && fixed.operand.kind === 'register') code.nameRegister(fixed.operand, name);
  if (fixed.kind === 'scalar') declare(context, name, fixed.type, fixed.operand);
  return fixed;
}

/** Tells the viewer of a variable. Its scope ends with the enclosing block, or else with the function. */
function declare({ code, scope, frame }: LoweringContext, name: string, type: DeviceScalarType, value: Operand): void {
  const { line } = code.location;
  const { source } = scope;
  // A parameter of an inlined function is bound while the location is still the caller's.
  const { start, end } = frame.node?.loc ?? {};
  if (!start || !end) return;
  const isInBody = code.location.file === source.file && line >= start.line && line <= end.line;
  const notation = type.kind === 'number' ? type.family : 'pointer';
  const variable: SourceVariable = {
    name,
    type: { name: showType(type), notation, bits: type.kind === 'number' ? 8 * type.size : value.width },
    file: source.file,
    line: isInBody ? line : start.line,
    lastLine: Math.min(end.line, scope.lastLine),
    library: source.libraryName !== undefined,
  };
  code.describe(variable, value, type.kind === 'pointer' ? type.space : undefined);
}

/** Declares the names of a pattern in the current scope. */
export function bind(
  context: LoweringContext,
  pattern: ast.Node,
  value: DeviceValue,
  isMutable: (name: string) => boolean,
): void {
  if (pattern.type === 'Identifier') {
    const { name } = pattern;
    context.scope.define(name, (isMutable(name) ? variable : constant)(context, name, value));
    return;
  }
  if (pattern.type !== 'ObjectPattern') throw unsupported(context.scope, pattern);
  for (const property of pattern.properties) {
    if (property.type !== 'ObjectProperty' || property.key.type !== 'Identifier' || property.computed) {
      throw unsupported(context.scope, property);
    }
    const { name } = property.key;
    at(context, property, () => bind(context, property.value, read(context, member(context, value, name)), isMutable));
  }
}

/** Brings paths together, and returns the value that they bring. */
export function join(context: LoweringContext, arms: readonly Arm[]): DeviceValue {
  const { code } = context;
  if (arms.length === 1 && code.isLatest(arms[0])) {
    code.resume(arms[0]);
    return arms[0].value;
  }
  if (arms.length === 0) return UNDEFINED;
  const merged = merge(context, arms);
  const after = code.newBlock();
  for (const arm of arms) within(context, arm, () => code.jump(after));
  code.enter(after);
  return merged.kind === 'register' ? read(context, merged) : merged;
}

function within<Result>({ code }: LoweringContext, arm: Arm, lower: () => Result): Result {
  const outer = code.location;
  code.resume(arm);
  code.location = arm.location;
  const result = lower();
  code.location = outer;
  return result;
}

/** Different objects are merged by copying their fields. */
function merge(context: LoweringContext, arms: readonly Arm[]): DeviceValue | RegisterPlace {
  const values = arms.map(({ value }) => value);
  const [first] = values;
  if (values.every((value) => value === first)) return first;
  if (first.kind === 'object') {
    const fieldOf = (name: string): Arm[] =>
      arms.map((arm) => ({
        ...arm,
        value: within(context, arm, () => read(context, member(context, arm.value, name))),
      }));
    return {
      kind: 'object',
      fields: new Map([...first.fields.keys()].map((name) => [name, merge(context, fieldOf(name))])),
    };
  }
  const type = commonType(context, values) ?? naturalType(first);
  if (!type) {
    throw context.code.error(
      `cannot choose between ${values.map(describe).join(' and ')}`,
      'Give every path one type.',
    );
  }
  const place = context.code.newPlace(type);
  for (const arm of arms) within(context, arm, () => write(context, place, arm.value));
  return place;
}
