import { parse } from '@babel/parser';
import type * as ast from '@babel/types';
import { InputError } from '../../support/errors.ts';
import type { LexicalScope } from './scope.ts';

/** The parser and the lowering both recurse, so the engine's stack is what limits nesting. */
export function withinStack<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes('call stack'))) throw error;
    const hint = 'Split long expressions and chains of `else if`, or move inner blocks into functions.';
    throw new InputError('the code nests too deeply to compile', { file, line: 0 }, hint);
  }
}

export function parseFile(file: string, text: string): ast.Program {
  try {
    return withinStack(file, () => parse(text, { sourceType: 'module', plugins: ['typescript'], attachComment: false }))
      .program;
  } catch (error) {
    if (!(error instanceof SyntaxError && 'loc' in error)) throw error;
    const { line, column } = error.loc as { line: number; column: number };
    throw new InputError(error.message.replace(/\.? \(\d+:\d+\)$/, ''), { file, line, column: column + 1 });
  }
}

const USE_AN_INTERFACE = 'Declare an interface, and write functions that take it.';
const NO_EXCEPTIONS = 'Return a status, or stop the run with trap or assert.';
const HINTS: Partial<Record<ast.Node['type'], string>> = {
  ClassDeclaration: USE_AN_INTERFACE,
  ClassExpression: USE_AN_INTERFACE,
  ThisExpression: USE_AN_INTERFACE,
  ObjectMethod: USE_AN_INTERFACE,
  TSMethodSignature: 'Write it as a field that has a function type.',
  NewExpression: 'Use an object literal for registers, or privateArray, sharedArray or globalArray for memory.',
  ThrowStatement: NO_EXCEPTIONS,
  TryStatement: NO_EXCEPTIONS,
  TemplateLiteral: 'Strings are constants. Format values with printf.',
  ForInStatement: 'Count with an index.',
  LabeledStatement: 'Move the loops into a function, and return from it.',
  OptionalMemberExpression: 'Compare with null first.',
  OptionalCallExpression: 'Compare with undefined first.',
  ExportDefaultDeclaration: 'Export it by name.',
  ImportDefaultSpecifier: 'Import names in braces.',
  ImportNamespaceSpecifier: 'Import names in braces.',
  ExpressionStatement: 'Outside a function, a file may only declare things.',
  TSAnyKeyword: 'Use a sized type, such as i32 or f32.',
  TSBigIntKeyword: 'Use i64 or u64.',
};

export function unsupported(scope: LexicalScope, node: ast.Node): InputError {
  const words = node.type
    .replace(/^TS/, '')
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const hint = HINTS[node.type] ?? 'docs/device-typescript.md lists what the language has.';
  return scope.error(node, `this ${words} is not part of device TypeScript`, hint);
}

/** The name in an import, an export or a key. */
export function nameOf(scope: LexicalScope, node: ast.Node): string {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'StringLiteral') return node.value;
  throw unsupported(scope, node);
}

/** The declared type of a variable, a parameter or a field. */
export function annotationOf(node: ast.Node): ast.TSType | undefined {
  if (node.type === 'AssignmentPattern') return annotationOf(node.left);
  const annotation = 'typeAnnotation' in node ? node.typeAnnotation : undefined;
  return annotation?.type === 'TSTypeAnnotation' ? annotation.typeAnnotation : undefined;
}

interface NodeEffects {
  /** The names that the code assigns to. */
  readonly assigned: readonly string[];
  /** Whether it assigns to anything, or calls something that might. */
  readonly writes: boolean;
}

const knownEffects = new WeakMap<ast.Node, NodeEffects>();

export function effectsOf(node: ast.Node): NodeEffects {
  const known = knownEffects.get(node);
  if (known) return known;
  const children = Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === 'string');
  const inner = children.map(effectsOf);
  const target =
    node.type === 'AssignmentExpression' ? node.left : node.type === 'UpdateExpression' ? node.argument : undefined;
  const effects = {
    assigned: [...(target?.type === 'Identifier' ? [target.name] : []), ...inner.flatMap(({ assigned }) => assigned)],
    writes: target !== undefined || node.type === 'CallExpression' || inner.some(({ writes }) => writes),
  };
  knownEffects.set(node, effects);
  return effects;
}
