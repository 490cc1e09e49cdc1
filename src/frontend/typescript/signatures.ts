import type * as ast from '@babel/types';
import { resolveType } from './annotations.ts';
import { naturalType } from './convert.ts';
import type { LexicalScope } from './scope.ts';
import { annotationOf } from './syntax.ts';
import { type DeviceType, decayed, type FunctionType, isScalarType, OPEN } from './types.ts';
import type { Closure, DeviceValue, FunctionNode } from './values.ts';

function typeParametersOf({ typeParameters }: FunctionNode): string[] {
  return typeParameters?.type === 'TSTypeParameterDeclaration' ? typeParameters.params.map(({ name }) => name) : [];
}

/** The declared types, with `scope` giving the type parameters their meaning. */
export function signatureIn(scope: LexicalScope, { node, expected }: Closure): FunctionType {
  const declared = (annotation: ast.TSType | undefined, otherwise: DeviceType = OPEN): DeviceType =>
    annotation ? resolveType(scope, annotation) : otherwise;
  const parameters = node.params.map((parameter, i) => declared(annotationOf(parameter), expected?.parameters[i]));
  const result = node.returnType?.type === 'TSTypeAnnotation' ? node.returnType.typeAnnotation : undefined;
  return {
    kind: 'function',
    // A callback may ignore its last arguments.
    parameters: [...parameters, ...(expected?.parameters.slice(parameters.length) ?? [])],
    result: declared(result, expected?.result),
  };
}

/** A scope for the function's body. A type parameter that is neither given nor inferred stays open. */
export function scopeFor(
  closure: Closure,
  types = closure.instance?.types,
  args: readonly DeviceValue[] = [],
): LexicalScope {
  const scope = closure.scope.child();
  for (const [i, name] of typeParametersOf(closure.node).entries()) {
    scope.define(name, { kind: 'type', type: types?.[i] ?? inferTypeArgument(closure.node, name, args) });
  }
  return scope;
}

export function signatureOf(closure: Closure, expected?: FunctionType): FunctionType {
  return signatureIn(scopeFor(closure), { ...closure, expected: closure.expected ?? expected });
}

/** Whether the function can exist on its own, with everything passed in registers. */
export function isCallable(closure: Closure): boolean {
  const { parameters, result } = signatureOf(closure);
  return (
    typeParametersOf(closure.node).length === (closure.instance?.types.length ?? 0) &&
    parameters.every((type) => isScalarType(decayed(type))) &&
    (result.kind === 'void' || isScalarType(result))
  );
}

/** A type parameter is inferred from an argument declared as `T`, or as a pointer to `T`. */
function inferTypeArgument(node: FunctionNode, name: string, args: readonly DeviceValue[]): DeviceType {
  const match = (annotation: ast.TSType | undefined, type: DeviceType | undefined): DeviceType | undefined => {
    if (annotation?.type === 'TSUnionType') return annotation.types.map((one) => match(one, type)).find(Boolean);
    if (annotation?.type !== 'TSTypeReference' || annotation.typeName.type !== 'Identifier') return undefined;
    if (annotation.typeName.name === name) return type;
    return type?.kind === 'pointer' ? match(annotation.typeParameters?.params[0], type.to) : undefined;
  };
  for (const kind of ['scalar', 'literal']) {
    for (const [i, parameter] of node.params.entries()) {
      const type = args[i]?.kind === kind ? match(annotationOf(parameter), naturalType(args[i])) : undefined;
      if (type) return type;
    }
  }
  return OPEN;
}
