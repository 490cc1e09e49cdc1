import type * as ast from '@babel/types';
import type { DeviceFunction, KernelParameter } from '../../isa/program.ts';
import type { SourceLocation } from '../../support/source.ts';
import { lowerBody } from './calls.ts';
import { convert, fromZeroExtended, toZeroExtended } from './convert.ts';
import { StructuredBuilder } from './emitter.ts';
import { type LexicalScope, type LoweringContext, locationOf } from './scope.ts';
import { scopeFor, signatureOf } from './signatures.ts';
import type { SymbolName, SymbolTable } from './symbols.ts';
import {
  type DeviceType,
  decayed,
  elementOf,
  isScalarType,
  layoutOf,
  OPEN,
  pointerTo,
  registerWidth,
  showType,
  VOID,
} from './types.ts';
import type { Closure } from './values.ts';

/** A context at the start of a new function. */
export function freshContext(
  symbols: SymbolTable,
  scope: LexicalScope,
  node: ast.Node,
  result: DeviceType = OPEN,
): LoweringContext {
  return {
    symbols,
    scope,
    code: new StructuredBuilder(locationOf(node, scope.source)),
    frame: { result, returns: [] },
  };
}

const parameterName = (node: ast.Node | undefined, index: number): string =>
  node?.type === 'Identifier' ? node.name : `argument${index}`;

/** Lowers a function that is called, not inlined. */
export function lowerFunction(symbols: SymbolTable, closure: Closure, symbol: SymbolName): DeviceFunction {
  const { node, kernel } = closure;
  const signature = signatureOf(closure);
  const result = kernel ? VOID : decayed(signature.result);
  const fresh = freshContext(symbols, scopeFor(closure), node, result);
  const context = { ...fresh, frame: { ...fresh.frame, name: closure.name, node } };
  const { code, scope, frame } = context;
  const { location } = code;
  if (!isScalarType(result) && result.kind !== 'void') {
    throw code.error(`${closure.name} needs a sized result type`, 'Declare one, such as void, i32 or f32.');
  }
  const types = signature.parameters.map((declared, i) => {
    const type = kernel && declared.kind === 'struct' ? pointerTo(declared, 'constant') : decayed(declared);
    if (isScalarType(type)) return type;
    const message = `${parameterName(node.params[i], i)} needs a sized type`;
    throw scope.error(node.params[i] ?? node, message, 'Declare it as i32, f32, Global<f32> or the like.');
  });
  const names = types.map((_, i) => parameterName(node.params[i], i));
  const parameters = types.map((type, i) => code.register(registerWidth(type), names[i]));
  lowerBody(
    context,
    node,
    types,
    types.map((type, i) => fromZeroExtended(code, type, parameters[i])),
  );
  for (const arm of frame.returns) {
    code.resume(arm);
    code.location = arm.location;
    const values = isScalarType(result) ? [toZeroExtended(code, convert(context, arm.value, result))] : [];
    code.terminate({ kind: 'return', values });
  }
  return code.finish({
    ...symbol,
    ...(kernel && {
      kernel: { parameters: signature.parameters.map((type, i) => kernelParameter(names[i], type, location)) },
    }),
    parameters,
    results: isScalarType(result) ? [registerWidth(result)] : [],
    location,
  });
}

function kernelParameter(name: string, type: DeviceType, location: SourceLocation): KernelParameter {
  const passed = type.kind === 'array' ? decayed(type) : type;
  const { size, align } = layoutOf(passed, location);
  const common = { name, size, align, sourceType: showType(type) };
  if (passed.kind === 'struct') return { ...common, type: 'aggregate' };
  if (passed.kind === 'pointer') return { ...common, type: 'pointer', space: passed.space };
  return { ...common, type: elementOf(passed) ?? 'i64' };
}
