import type * as ast from '@babel/types';
import type { Operand } from '../../isa/operands.ts';
import { resolveType } from './annotations.ts';
import { bind, conform, join } from './bindings.ts';
import { cast, convert, fromZeroExtended, toZeroExtended } from './convert.ts';
import { evaluate, evaluateAll } from './expressions.ts';
import { IntrinsicCall } from './intrinsics/call.ts';
import { at, type InlineFrame, type LoweringContext, locationOf } from './scope.ts';
import { isCallable, scopeFor, signatureIn, signatureOf } from './signatures.ts';
import { lowerBlock, lowerReturn } from './statements.ts';
import { effectsOf } from './syntax.ts';
import { type DeviceType, decayed, type FunctionType, isScalarType, registerWidth, showType } from './types.ts';
import { type Closure, type DeviceValue, describe, type FunctionNode, type Reference, UNDEFINED } from './values.ts';

const MAX_INLINE_DEPTH = 100;

export function lowerCall(context: LoweringContext, node: ast.CallExpression): Reference {
  const { code, scope } = context;
  const callee = code.fixed(evaluate(context, node.callee));
  const typeArguments = node.typeParameters?.params.map((type) => resolveType(scope, type));
  if (callee.kind === 'intrinsic')
    return new IntrinsicCall(context, callee.name, node, typeArguments ?? []).lower(callee.lower);
  const args = evaluateAll(context, node.arguments);
  if (callee.kind === 'function') return callFunction(context, callee, args, typeArguments);
  if (callee.kind === 'scalar' && callee.type.kind === 'function') {
    expectCount(context, 'this function', args, callee.type.parameters.length, callee.type.parameters.length);
    return emitCall(context, callee.operand, callee.type, args);
  }
  throw code.error(`${describe(callee)} cannot be called`, 'Cast an address to a function type first.');
}

function expectCount(
  { code }: LoweringContext,
  name: string,
  args: readonly DeviceValue[],
  least: number,
  most: number,
): void {
  if (args.length >= least && args.length <= most) return;
  const count = args.length < least ? least : most;
  throw code.error(
    `${name} takes ${count} argument${count === 1 ? '' : 's'}, not ${args.length}`,
    'Pass one for each parameter.',
  );
}

const isOptional = (parameter: ast.Node): boolean =>
  parameter.type === 'AssignmentPattern' ||
  parameter.type === 'RestElement' ||
  ('optional' in parameter && !!parameter.optional);

export function callFunction(
  context: LoweringContext,
  callee: Closure,
  args: readonly DeviceValue[],
  typeArguments?: readonly DeviceType[],
): DeviceValue {
  const { params } = callee.node;
  if (callee.kernel) throw context.code.error('a kernel cannot be called', 'Move its body into a function.');
  const takesAny = callee.expected !== undefined || params.at(-1)?.type === 'RestElement';
  expectCount(
    context,
    callee.name,
    args,
    params.filter((node) => !isOptional(node)).length,
    takesAny ? Infinity : params.length,
  );
  if (shouldInline(context, callee, args)) return inline(context, callee, args, typeArguments);
  const plain = { ...callee, expected: undefined };
  return emitCall(context, context.symbols.function(plain), signatureOf(plain), args.slice(0, params.length));
}

function callersOf(frame: InlineFrame): InlineFrame[] {
  return frame.caller ? [frame, ...callersOf(frame.caller)] : [frame];
}

function isOneExpression(node: FunctionNode): boolean {
  if (node.type === 'TSDeclareFunction') return false;
  return (
    node.body.type !== 'BlockStatement' || (node.body.body.length === 1 && node.body.body[0].type === 'ReturnStatement')
  );
}

function shouldInline({ frame }: LoweringContext, callee: Closure, args: readonly DeviceValue[]): boolean {
  const { node, scope } = callee;
  if (node.type === 'TSDeclareFunction') return false;
  const isCompileTime = (value: DeviceValue): boolean =>
    value.kind === 'function'
      ? !value.scope.isFileScope
      : value.kind === 'object' || value.kind === 'intrinsic' || value.kind === 'undefined';
  const plain = { ...callee, expected: undefined };
  if (!scope.isFileScope || !isCallable(plain) || args.length < node.params.length || args.some(isCompileTime))
    return true;
  if (callersOf(frame).some((caller) => caller.node === node)) return false;
  return isOneExpression(node) || signatureOf(plain).parameters.some(({ kind }) => kind === 'struct');
}

function inline(
  context: LoweringContext,
  callee: Closure,
  args: readonly DeviceValue[],
  typeArguments?: readonly DeviceType[],
): DeviceValue {
  const { symbols, code, frame: caller } = context;
  const { node } = callee;
  if (callersOf(caller).length > MAX_INLINE_DEPTH) {
    const hint = 'To recurse, declare it at the top of the file, with sized parameter and result types.';
    throw code.error(`${callee.name} is inlined into itself without end`, hint);
  }
  const scope = scopeFor(callee, typeArguments, args);
  const { parameters, result } = signatureIn(scope, callee);
  const frame: InlineFrame = { name: callee.name, node, caller, inlinedAt: code.location, result, returns: [] };
  lowerBody({ symbols, code, scope, frame }, node, parameters, args);
  // A body that always traps still has to give the dead code after it a value.
  if (frame.returns.length === 0 && isScalarType(result)) return cast(context, { kind: 'null' }, result);
  return join(context, frame.returns);
}

/** Binds the parameters and lowers the body. Its returns are left open in the frame. */
export function lowerBody(
  context: LoweringContext,
  node: FunctionNode,
  types: readonly DeviceType[],
  args: readonly DeviceValue[],
): void {
  const { code, scope, frame } = context;
  if (node.type === 'TSDeclareFunction' || node.async || node.generator) {
    throw scope.error(node, 'a device function cannot be async or a generator', 'Write a plain function.');
  }
  const isAssigned = (name: string): boolean => effectsOf(node.body).assigned.includes(name);
  for (const [i, parameter] of node.params.entries()) {
    if (parameter.type === 'RestElement') {
      bind(
        context,
        parameter.argument,
        { kind: 'list', items: args.slice(i).map((item) => code.fixed(item)) },
        isAssigned,
      );
      continue;
    }
    const pattern = parameter.type === 'AssignmentPattern' ? parameter.left : parameter;
    let value = args[i] ?? UNDEFINED;
    if (value.kind === 'undefined' && parameter.type === 'AssignmentPattern')
      value = evaluate(context, parameter.right);
    const name = pattern.type === 'Identifier' ? pattern.name : undefined;
    const isLeftOut = value.kind === 'undefined' && isOptional(parameter);
    bind(context, pattern, isLeftOut ? value : conform(context, value, types[i], name), isAssigned);
  }
  const { body } = node;
  if (body.type !== 'BlockStatement') {
    at(context, body, () => lowerReturn(context, evaluate(context, body)));
    return;
  }
  lowerBlock({ ...context, scope: scope.child() }, body.body);
  const outer = code.location;
  const { line = 0, column } = body.loc?.end ?? {};
  code.location = { ...locationOf(body, scope.source, frame), line, column };
  lowerReturn(context, UNDEFINED);
  code.location = outer;
}

function emitCall(
  context: LoweringContext,
  callee: string | Operand,
  type: FunctionType,
  values: readonly DeviceValue[],
): DeviceValue {
  const { code } = context;
  const unsized = (): never => {
    throw code.error(`cannot call a function of type ${showType(type)}`, 'Give it sized parameter and result types.');
  };
  const args = values.map((value, i) => {
    const parameter = decayed(type.parameters[i]);
    return isScalarType(parameter) ? toZeroExtended(code, convert(context, value, parameter)) : unsized();
  });
  const result = decayed(type.result);
  if (!isScalarType(result) && result.kind !== 'void') unsized();
  const dests = isScalarType(result) ? [code.register(registerWidth(result))] : [];
  code.emit({ kind: 'call', callee, dests, args });
  return isScalarType(result) ? fromZeroExtended(code, result, dests[0]) : UNDEFINED;
}
