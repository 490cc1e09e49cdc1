import type * as ast from '@babel/types';
import { resolveType, structType } from './annotations.ts';
import { conform } from './bindings.ts';
import { toScalar } from './convert.ts';
import { evaluate, reference } from './expressions.ts';
import { freshContext } from './functions.ts';
import { binary } from './operators.ts';
import type { LexicalScope, LoweringContext } from './scope.ts';
import { declaredStorage } from './statements.ts';
import type { SymbolTable } from './symbols.ts';
import { annotationOf, nameOf, unsupported } from './syntax.ts';
import { type Binding, type DeviceValue, literal } from './values.ts';

/** A name at the top of a file, and how to find what it means when something needs it. */
export interface Declaration {
  readonly id: ast.Identifier;
  readonly resolve: () => Binding;
}

export function declarationsIn(symbols: SymbolTable, scope: LexicalScope, node: ast.Statement): Declaration[] {
  switch (node.type) {
    case 'EmptyStatement':
      return [];
    case 'FunctionDeclaration':
    case 'TSDeclareFunction': {
      const { id } = node;
      return id ? [{ id, resolve: () => ({ kind: 'function', name: id.name, node, scope }) }] : [];
    }
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
      return [{ id: node.id, resolve: () => declaredType(scope, node) }];
    case 'TSEnumDeclaration':
      return [{ id: node.id, resolve: () => enumeration(freshContext(symbols, scope.child(), node), node) }];
    case 'VariableDeclaration':
      return node.declarations.map((declarator) => {
        const { id } = declarator;
        if (id.type !== 'Identifier') throw unsupported(scope, id);
        return { id, resolve: () => fileVariable(freshContext(symbols, scope, id), node, id, declarator.init) };
      });
    default:
      throw unsupported(scope, node);
  }
}

function declaredType(scope: LexicalScope, node: ast.TSInterfaceDeclaration | ast.TSTypeAliasDeclaration): Binding {
  if (node.typeParameters) throw scope.error(node, 'only functions can be generic', 'Declare one type for each use.');
  if (node.type === 'TSTypeAliasDeclaration') return { kind: 'type', type: resolveType(scope, node.typeAnnotation) };
  if (node.extends?.length) throw scope.error(node, 'a struct cannot extend another', 'Make the other a field.');
  return { kind: 'type', type: structType(scope, node.id.name, node, node.body.body) };
}

function expectConstant({ code }: LoweringContext, name: string): void {
  if (!code.isEmpty) throw code.error(`the value of ${name} is not a constant`, 'Compute it inside a function.');
}

function enumeration(context: LoweringContext, node: ast.TSEnumDeclaration): Binding {
  const fields = new Map<string, DeviceValue>();
  let value: DeviceValue = literal(-1n);
  for (const { id, initializer } of node.members) {
    value = initializer ? evaluate(context, initializer) : binary(context, '+', value, literal(1n));
    fields.set(nameOf(context.scope, id), value);
    context.scope.define(nameOf(context.scope, id), value);
  }
  expectConstant(context, node.id.name);
  return { kind: 'object', fields };
}

/** A `let` at the top of a file is a variable in global memory, and a `const` is a constant. */
function fileVariable(
  context: LoweringContext,
  { kind, declare }: ast.VariableDeclaration,
  id: ast.Identifier,
  init: ast.Expression | null | undefined,
): Binding {
  const { scope } = context;
  const { name } = id;
  const type = resolveType(scope, annotationOf(id));
  const variable = { kind: 'static', name, type, space: 'global', node: id, scope } as const;
  if (!init) return { ...variable, imported: !!declare };
  const denoted = reference(context, init);
  expectConstant(context, name);
  const storage = declaredStorage(init, denoted, name);
  if (storage) return storage;
  if (denoted.kind === 'static' || denoted.kind === 'memory' || denoted.kind === 'register') {
    throw scope.error(init, `the value of ${name} is not a constant`, 'Read the variable inside a function.');
  }
  if (kind !== 'const') {
    return { ...variable, type: type.kind === 'open' ? toScalar(context, denoted).type : type, initial: denoted };
  }
  if (denoted.kind === 'function' && denoted.name === 'callback') {
    return { ...denoted, name, expected: type.kind === 'function' ? type : undefined };
  }
  return type.kind === 'number' ? conform(context, denoted, type) : denoted;
}
