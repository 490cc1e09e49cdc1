import type * as ast from '@babel/types';
import { SPACES } from '../../isa/instructions.ts';
import { type LexicalScope, locationOf } from './scope.ts';
import { annotationOf, nameOf, unsupported } from './syntax.ts';
import {
  BOOLEAN,
  C_STRING,
  type DeviceType,
  type Field,
  I32,
  NUMBER_TYPES,
  OPEN,
  POINTER_NAMES,
  pointerTo,
  type StructType,
  VOID,
} from './types.ts';
import { constantOf } from './values.ts';

/** A missing annotation gives an open type. */
export function resolveType(scope: LexicalScope, node: ast.TSType | undefined): DeviceType {
  switch (node?.type) {
    case undefined:
    case 'TSNumberKeyword':
    case 'TSStringKeyword':
    case 'TSUnknownKeyword':
    case 'TSLiteralType':
    case 'TSArrayType':
    case 'TSTypeOperator':
      return OPEN;
    case 'TSBooleanKeyword':
      return BOOLEAN;
    case 'TSVoidKeyword':
    case 'TSNeverKeyword':
      return VOID;
    case 'TSParenthesizedType':
      return resolveType(scope, node.typeAnnotation);
    case 'TSUnionType': {
      const types = node.types.filter(({ type }) => type !== 'TSNullKeyword' && type !== 'TSUndefinedKeyword');
      return types.length === 1 ? resolveType(scope, types[0]) : OPEN;
    }
    case 'TSFunctionType': {
      const parameters = node.parameters.map((parameter) => resolveType(scope, annotationOf(parameter)));
      return { kind: 'function', parameters, result: resolveType(scope, annotationOf(node)) };
    }
    case 'TSTypeLiteral':
      return structType(scope, 'the object type', node, node.members);
    case 'TSTypeReference':
      return namedType(scope, node);
    default:
      throw unsupported(scope, node as ast.TSType);
  }
}

export function structType(
  scope: LexicalScope,
  name: string,
  node: ast.Node,
  members: readonly ast.TSTypeElement[],
): StructType {
  let fields: Field[] | undefined;
  const fieldOf = (member: ast.TSTypeElement): Field => {
    if (member.type !== 'TSPropertySignature' || member.computed) throw unsupported(scope, member);
    const type = resolveType(scope, annotationOf(member));
    return { name: nameOf(scope, member.key), type, optional: !!member.optional, readonly: !!member.readonly };
  };
  return {
    kind: 'struct',
    name,
    fields: () => (fields ??= members.map(fieldOf)),
    location: locationOf(node, scope.source),
  };
}

function namedType(scope: LexicalScope, node: ast.TSTypeReference): DeviceType {
  const name = nameOf(scope, node.typeName);
  const args = node.typeParameters?.params ?? [];
  const expectArguments = (count: number, example: string): void => {
    if (args.length !== count) throw scope.error(node, `${name} takes ${count} type arguments`, `Write ${example}.`);
  };
  const space = SPACES.find((space) => POINTER_NAMES[space] === name);
  if (space) {
    expectArguments(1, `${name}<f32>`);
    return pointerTo(resolveType(scope, args[0]), space);
  }
  if (name === 'FixedArray') {
    expectArguments(2, 'FixedArray<f32, 16>');
    return { kind: 'array', of: resolveType(scope, args[0]), length: arrayLength(scope, args[1]) };
  }
  const binding = scope.lookup(name);
  // An enum's name is bound to the object of its members.
  const declared = binding?.kind === 'type' ? binding.type : binding?.kind === 'object' ? I32 : undefined;
  const type = declared ?? (name === 'CString' ? C_STRING : NUMBER_TYPES.get(name));
  if (!type) throw scope.error(node, `${name} is not a device type`, 'Use a sized number, a pointer or an interface.');
  expectArguments(0, name);
  return type;
}

function arrayLength(scope: LexicalScope, node: ast.TSType): number {
  let length = Number.NaN;
  if (node.type === 'TSLiteralType' && node.literal.type === 'NumericLiteral') length = node.literal.value;
  const binding = node.type === 'TSTypeQuery' ? scope.lookup(nameOf(scope, node.exprName)) : undefined;
  if (binding?.kind === 'literal' || binding?.kind === 'scalar') length = Number(constantOf(binding));
  if (Number.isInteger(length) && length >= 0) return length;
  throw scope.error(node, 'the length of an array must be a constant integer', 'Write a number, or typeof CONSTANT.');
}
