import type * as ast from '@babel/types';
import { resolveType } from './annotations.ts';
import { conform, join } from './bindings.ts';
import { lowerCall } from './calls.ts';
import { cast, convert, truthOf } from './convert.ts';
import { DEVICE_MODULE, GLOBALS } from './intrinsics/index.ts';
import { binary, unary } from './operators.ts';
import { element, inMemory, member, read, resolve, write } from './places.ts';
import { at, type LoweringContext } from './scope.ts';
import { effectsOf, nameOf, unsupported } from './syntax.ts';
import { BOOLEAN, isScalarType } from './types.ts';
import { type Binding, boolean, type DeviceValue, literal, type Reference } from './values.ts';

const MAX_SPREAD = 65_536;

export function evaluate(context: LoweringContext, node: ast.Node): DeviceValue {
  return at(context, node, () => read(context, denote(context, node)));
}

/** Lowers an expression as far as the place that it names, if it names one. */
export function reference(context: LoweringContext, node: ast.Node): Reference {
  return at(context, node, () => denote(context, node));
}

/** Evaluates from left to right, so that no value is changed by an expression after it. */
export function evaluateAll(context: LoweringContext, nodes: readonly ast.Node[]): DeviceValue[] {
  const lastWriter = nodes.findLastIndex((node, i) => i > 0 && effectsOf(node).writes);
  return nodes.flatMap((node, i) => {
    const value = evaluate(context, node.type === 'SpreadElement' ? node.argument : node);
    if (node.type !== 'SpreadElement') return [i < lastWriter ? context.code.fixed(value) : value];
    if (value.kind !== 'list') throw context.scope.error(node, 'only a list can be spread', 'Pass each value.');
    if (value.items.length <= MAX_SPREAD) return value.items;
    throw context.scope.error(node, `a list of more than ${MAX_SPREAD} items cannot be spread`, 'Keep it in memory.');
  });
}

function protect({ code }: LoweringContext, value: DeviceValue, later: readonly ast.Node[]): DeviceValue {
  const fixed = value.kind !== 'scalar' || !later.some((node) => effectsOf(node).writes);
  return fixed ? value : code.fixed(value);
}

function denote(context: LoweringContext, node: ast.Node): Reference {
  const { code, scope } = context;
  switch (node.type) {
    case 'Identifier':
      return resolve(context, lookUp(context, node.name));
    case 'NumericLiteral':
      return literal(numberIn(node));
    case 'BigIntLiteral':
      return literal(BigInt(node.value));
    case 'BooleanLiteral':
      return boolean(node.value);
    case 'StringLiteral':
      return { kind: 'string', text: node.value };
    case 'NullLiteral':
      return { kind: 'null' };
    case 'ArrayExpression': {
      const items = evaluateAll(
        context,
        node.elements.map((item) => item ?? { ...node, type: 'EmptyStatement' }),
      );
      return { kind: 'list', items: items.map((item) => code.fixed(item)) };
    }
    case 'ObjectExpression':
      return objectLiteral(context, node);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return { kind: 'function', name: 'callback', node, scope };
    case 'MemberExpression':
      return memberAccess(context, node);
    case 'CallExpression':
      return lowerCall(context, node);
    case 'UnaryExpression':
      return unary(context, node.operator, evaluate(context, node.argument));
    case 'BinaryExpression': {
      const [left, right] = evaluateAll(context, [node.left, node.right]);
      return binary(context, node.operator, left, right);
    }
    case 'LogicalExpression':
      return logical(context, node);
    case 'ConditionalExpression':
      return choose(
        context,
        evaluate(context, node.test),
        [node.consequent, node.alternate].map((arm) => () => evaluate(context, arm)),
      );
    case 'AssignmentExpression':
      return assignment(context, node);
    case 'UpdateExpression':
      return update(context, node);
    case 'SequenceExpression':
      return node.expressions.map((inner) => evaluate(context, inner))[node.expressions.length - 1];
    case 'TSAsExpression':
      return assertion(context, node);
    case 'TSInstantiationExpression':
      return instantiate(context, node);
    case 'TSNonNullExpression':
    case 'TSSatisfiesExpression':
      return reference(context, node.expression);
    default:
      throw unsupported(scope, node);
  }
}

function lookUp({ scope, code }: LoweringContext, name: string): Binding {
  const binding = scope.lookup(name) ?? GLOBALS.get(name);
  if (binding) return binding;
  const hint = DEVICE_MODULE.has(name) ? "Import it from 'lanewise/device'." : 'Device code has no JavaScript library.';
  throw code.error(`${name} is not defined`, hint);
}

/** Integers are read from their spelling, so that all 64 bits survive. */
function numberIn(node: ast.NumericLiteral): bigint | number {
  const spelling = String(node.extra?.raw).replaceAll('_', '');
  return /^(0[xob].+|\d+)$/i.test(spelling) ? BigInt(spelling) : node.value;
}

function objectLiteral(context: LoweringContext, node: ast.ObjectExpression): DeviceValue {
  const { code, scope } = context;
  const entries = node.properties.flatMap((property): [string, DeviceValue][] => {
    if (property.type === 'ObjectProperty' && !property.computed) {
      return [[nameOf(scope, property.key), code.fixed(evaluate(context, property.value))]];
    }
    const source = property.type === 'SpreadElement' ? evaluate(context, property.argument) : undefined;
    if (source?.kind !== 'object') throw unsupported(scope, property);
    return [...source.fields.keys()].map((name) => [name, code.fixed(read(context, member(context, source, name)))]);
  });
  return { kind: 'object', fields: new Map(entries) };
}

function memberAccess(context: LoweringContext, { object, property, computed }: ast.MemberExpression): Reference {
  const owner = reference(context, object);
  if (!computed) return member(context, owner, nameOf(context.scope, property));
  const base = 'type' in owner && isScalarType(owner.type) ? protect(context, read(context, owner), [property]) : owner;
  return element(context, base, evaluate(context, property));
}

/** Each choice has its own meeting point, so lanes are together again as soon as it is made. */
function choose(context: LoweringContext, test: DeviceValue, arms: readonly (() => DeviceValue)[]): DeviceValue {
  const { code } = context;
  const { operand } = truthOf(context, test);
  if (operand.kind === 'immediate') return arms[operand.bits ? 0 : 1]();
  const blocks = [code.newBlock(), code.newBlock()];
  code.branch(operand, blocks[0], blocks[1]);
  const ends = arms.flatMap((arm, i) => {
    code.enter(blocks[i]);
    return code.suspend(arm());
  });
  return join(context, ends);
}

function logical(context: LoweringContext, node: ast.LogicalExpression): DeviceValue {
  const left = evaluate(context, node.left);
  const right = (): DeviceValue => evaluate(context, node.right);
  if (node.operator === '??') {
    if (left.kind === 'scalar' && left.type.kind !== 'number') return choose(context, left, [() => left, right]);
    return left.kind === 'undefined' || left.kind === 'null' ? right() : left;
  }
  // JavaScript would give an operand, not a truth value, so only booleans mean the same in both.
  const checked = (value: DeviceValue): DeviceValue => {
    if (value.kind === 'scalar' && value.type === BOOLEAN) return convert(context, value, BOOLEAN);
    throw context.code.error(`${node.operator} needs booleans`, 'Compare with 0 or null.');
  };
  const arms = [(): DeviceValue => checked(right()), (): DeviceValue => boolean(node.operator === '||')];
  return choose(context, checked(left), node.operator === '&&' ? arms : arms.reverse());
}

/** The target of an assignment, with its address fixed before the right side runs. */
function target(context: LoweringContext, node: ast.Node, right?: ast.Node): Reference {
  const denoted = reference(context, node);
  const place = inMemory(context, denoted);
  if (!place || !right || !effectsOf(right).writes) return place ?? denoted;
  return { ...place, address: context.code.copy(place.address) };
}

/** `x += y` wraps to the type of `x`, as in C. */
function modify(
  context: LoweringContext,
  place: Reference,
  operator: string,
  old: DeviceValue,
  operand: DeviceValue,
): DeviceValue {
  const result = binary(context, operator, old, operand);
  return write(context, place, old.kind === 'scalar' ? cast(context, result, old.type) : result);
}

function assignment(context: LoweringContext, { left, operator, right }: ast.AssignmentExpression): DeviceValue {
  const place = target(context, left, right);
  if (operator === '=') return write(context, place, evaluate(context, right));
  const old = protect(context, read(context, place), [right]);
  return modify(context, place, operator.slice(0, -1), old, evaluate(context, right));
}

function update(context: LoweringContext, { argument, operator, prefix }: ast.UpdateExpression): DeviceValue {
  const place = target(context, argument);
  const old = prefix ? read(context, place) : context.code.fixed(read(context, place));
  const updated = modify(context, place, operator[0], old, literal(1n));
  return prefix ? updated : old;
}

function assertion(context: LoweringContext, { expression, typeAnnotation }: ast.TSAsExpression): DeviceValue {
  const value = evaluate(context, expression);
  const name = typeAnnotation.type === 'TSTypeReference' && nameOf(context.scope, typeAnnotation.typeName);
  if (name === 'const') return value;
  const type = resolveType(context.scope, typeAnnotation);
  return isScalarType(type) ? cast(context, value, type) : conform(context, value, type);
}

function instantiate(context: LoweringContext, node: ast.TSInstantiationExpression): DeviceValue {
  const generic = evaluate(context, node.expression);
  if (generic.kind !== 'function') throw context.code.error('only a function takes type arguments', 'Call it.');
  const types = node.typeParameters?.params.map((type) => resolveType(context.scope, type)) ?? [];
  return { ...generic, instance: { node, types } };
}
