import type * as ast from '@babel/types';
import { resolveType } from './annotations.ts';
import { bind, conform } from './bindings.ts';
import { truthOf } from './convert.ts';
import { evaluate, reference } from './expressions.ts';
import { binary } from './operators.ts';
import { read } from './places.ts';
import { at, type LoweringContext } from './scope.ts';
import { annotationOf, unsupported } from './syntax.ts';
import { showType } from './types.ts';
import { type DeviceValue, type Reference, UNDEFINED } from './values.ts';

const nested = (context: LoweringContext, node: ast.Node): LoweringContext => ({
  ...context,
  scope: context.scope.child(node),
});

/** Code that cannot be reached is skipped, so it may name things that exist only for another target. */
function lowerStatement(context: LoweringContext, node: ast.Statement): void {
  if (context.code.live) at(context, node, () => dispatch(context, node));
}

function dispatch(context: LoweringContext, node: ast.Statement): void {
  const { code, scope } = context;
  switch (node.type) {
    case 'EmptyStatement':
    case 'FunctionDeclaration':
      break;
    case 'BlockStatement':
      lowerBlock(nested(context, node), node.body);
      break;
    case 'ExpressionStatement':
      discard(context, node.expression);
      break;
    case 'VariableDeclaration':
      for (const declarator of node.declarations) at(context, declarator, () => declare(context, node, declarator));
      break;
    case 'IfStatement':
      lowerIf(context, node);
      break;
    case 'WhileStatement':
    case 'DoWhileStatement':
    case 'ForStatement':
      lowerLoop(nested(context, node), node);
      break;
    case 'ForOfStatement':
      unroll(context, node);
      break;
    case 'SwitchStatement':
      lowerSwitch(nested(context, node), node);
      break;
    // The parser has checked that these are inside a loop or a switch.
    case 'BreakStatement':
      code.jump(context.breakTo as number);
      break;
    case 'ContinueStatement':
      code.jump(context.continueTo as number);
      break;
    case 'ReturnStatement':
      lowerReturn(context, node.argument ? evaluate(context, node.argument) : UNDEFINED);
      break;
    default:
      throw unsupported(scope, node);
  }
}

export function lowerBlock(context: LoweringContext, statements: readonly ast.Statement[]): void {
  const { scope } = context;
  for (const node of statements) {
    if (node.type !== 'FunctionDeclaration' || !node.id) continue;
    scope.define(node.id.name, { kind: 'function', name: node.id.name, node, scope });
  }
  for (const statement of statements) lowerStatement(context, statement);
}

export function lowerReturn(context: LoweringContext, value: DeviceValue): void {
  const { code, frame } = context;
  if (!code.live) return;
  if (value.kind === 'undefined' && frame.result.kind !== 'void' && frame.result.kind !== 'open') {
    throw code.error(`this path returns nothing, not ${showType(frame.result)}`, 'Return a value, or call trap.');
  }
  frame.returns.push(...code.suspend(conform(context, value, frame.result)));
}

/** `i++` on its own need not keep the old value. */
function discard(context: LoweringContext, node: ast.Expression): void {
  evaluate(context, node.type === 'UpdateExpression' ? { ...node, prefix: true } : node);
}

/** A call such as `sharedArray(…)` gives storage, which takes the name that it is declared with. */
export function declaredStorage(init: ast.Expression, denoted: Reference, name: string): Reference | undefined {
  if (init.type !== 'CallExpression') return undefined;
  if (denoted.kind === 'static') return { ...denoted, name };
  return denoted.kind === 'memory' ? denoted : undefined;
}

function declare(
  context: LoweringContext,
  { kind }: ast.VariableDeclaration,
  { id, init }: ast.VariableDeclarator,
): void {
  const { code, scope } = context;
  if (kind !== 'let' && kind !== 'const') throw code.error(`${kind} is not part of device TypeScript`, 'Use let.');
  const name = id.type === 'Identifier' ? id.name : 'object';
  if (!init) throw code.error(`${name} has no initial value`, 'Give it one, such as 0 or null.');
  const denoted = reference({ ...context, declaring: name }, init);
  const storage = id.type === 'Identifier' && declaredStorage(init, denoted, name);
  if (storage) {
    scope.define(name, storage);
    return;
  }
  const value = at(context, init, () =>
    conform(context, read(context, denoted), resolveType(scope, annotationOf(id)), name),
  );
  bind(context, id, value, () => kind === 'let');
}

function branchOn(
  context: LoweringContext,
  test: ast.Expression | null | undefined,
  ifTrue: number,
  ifFalse: number,
): void {
  const { code } = context;
  if (!test) code.jump(ifTrue);
  else if (code.live)
    at(context, test, () => code.branch(truthOf(context, evaluate(context, test)).operand, ifTrue, ifFalse));
}

function lowerIf(context: LoweringContext, { test, consequent, alternate }: ast.IfStatement): void {
  const { code } = context;
  const { operand } = truthOf(context, evaluate(context, test));
  if (operand.kind === 'immediate') {
    const taken = operand.bits ? consequent : alternate;
    if (taken) lowerStatement(context, taken);
    return;
  }
  const [then, after] = [code.newBlock(), code.newBlock()];
  const otherwise = alternate ? code.newBlock() : after;
  code.branch(operand, then, otherwise);
  code.enter(then);
  lowerStatement(context, consequent);
  if (alternate) {
    code.jump(after);
    code.enter(otherwise);
    lowerStatement(context, alternate);
  }
  code.enter(after);
}

/** Every round ends in one block, so that lanes that `continue` wait for the others. */
function lowerLoop(context: LoweringContext, node: ast.WhileStatement | ast.DoWhileStatement | ast.ForStatement): void {
  const { code } = context;
  const { init, update } = node.type === 'ForStatement' ? node : {};
  if (init?.type === 'VariableDeclaration') lowerStatement(context, init);
  else if (init) discard(context, init);
  const [head, body, next, after] = [code.newBlock(), code.newBlock(), code.newBlock(), code.newBlock()];
  const testsLast = node.type === 'DoWhileStatement';
  if (!testsLast) {
    code.enter(head);
    branchOn(context, node.test, body, after);
  }
  code.enter(body);
  lowerStatement({ ...context, breakTo: after, continueTo: next }, node.body);
  code.enter(next);
  if (update && code.live) discard(context, update);
  if (testsLast) branchOn(context, node.test, body, after);
  else code.jump(head);
  code.enter(after);
}

function unroll(context: LoweringContext, { left, right, body }: ast.ForOfStatement): void {
  const { code } = context;
  const list = evaluate(context, right);
  if (list.kind !== 'list' || left.type !== 'VariableDeclaration') {
    throw code.error('for…of can only declare a name for each item of a list', 'Count through memory with an index.');
  }
  const after = code.newBlock();
  for (const item of list.items) {
    const round = { ...nested(context, body), breakTo: after, continueTo: code.newBlock() };
    bind(round, left.declarations[0].id, item, () => left.kind === 'let');
    lowerStatement(round, body);
    code.enter(round.continueTo);
  }
  code.enter(after);
}

function lowerSwitch(context: LoweringContext, { discriminant, cases }: ast.SwitchStatement): void {
  const { code } = context;
  const value = code.fixed(evaluate(context, discriminant));
  const bodies = cases.map(() => code.newBlock());
  const after = code.newBlock();
  for (const [i, { test }] of cases.entries()) {
    if (!test) continue;
    const next = code.newBlock();
    const matches = at(context, test, () => binary(context, '===', value, evaluate(context, test)));
    code.branch(truthOf(context, matches).operand, bodies[i], next);
    code.enter(next);
  }
  code.jump(bodies[cases.findIndex(({ test }) => !test)] ?? after);
  for (const [i, { consequent }] of cases.entries()) {
    code.enter(bodies[i]);
    lowerBlock({ ...context, breakTo: after }, consequent);
  }
  code.enter(after);
}
