import type { FoldingBuilder } from '../../isa/folding-builder.ts';
import type { Register } from '../../isa/operands.ts';
import { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';
import { layoutOf, typeOf } from './declarations.ts';
import { type PtxFrame, PtxInstruction } from './instruction.ts';
import { lowerInstruction } from './instructions/index.ts';
import { Names, type ParameterBinding, type PtxBinding, type RegisterBinding } from './names.ts';
import { Refusal } from './refusal.ts';
import {
  flatten,
  type InstructionSyntax,
  type Loc,
  type PtxDeclaration,
  resultsOf,
  type Statement,
} from './syntax/tree.ts';

const MAX_PARAMETER_BYTES = 2 ** 15;
const COMPONENTS = ['x', 'y', 'z', 'w'];

/** What differs between a function's body and an `asm` statement. */
export interface BodySurroundings {
  readonly follow: (loc: Loc) => void;
  /** The source's location for a statement. */
  readonly locate: (inPtx: SourceLocation) => SourceLocation;
  /** Declares a global, shared or constant variable. */
  readonly variable: (declaration: PtxDeclaration) => PtxBinding;
}

/** The registers that one instruction alone assigns. */
export function assignedOnce(body: readonly Statement[], parameters: readonly PtxDeclaration[] = []): Set<string> {
  const seen = new Set(parameters.map(({ name }) => name));
  const once = new Set<string>();
  for (const statement of flatten(body)) {
    if (statement.kind !== 'instruction') continue;
    for (const name of resultsOf(statement)) {
      if (seen.has(name) || name.includes('.')) once.delete(name);
      else once.add(name);
      seen.add(name);
    }
  }
  return once;
}

export function registerBinding(code: FoldingBuilder, declaration: PtxDeclaration): RegisterBinding {
  const type = typeOf(declaration);
  return { kind: 'register', register: code.variable(type.width), type };
}

/** A scalar takes one register, so that calls agree with other front ends. An array takes one for each four bytes. */
export function parameterBinding(code: FoldingBuilder, declaration: PtxDeclaration): ParameterBinding {
  const { size } = layoutOf(declaration);
  if (size > MAX_PARAMETER_BYTES)
    throw new InputError(`${declaration.name} is too large to pass`, declaration.location);
  if (declaration.length === undefined && size === 8) return { kind: 'parameter', words: [code.variable(64)] };
  return { kind: 'parameter', words: Array.from({ length: Math.ceil(size / 4) }, () => code.variable(32)) };
}

export function localBinding(code: FoldingBuilder, declaration: PtxDeclaration): PtxBinding & { kind: 'memory' } {
  // Compilers merge all of a function's locals into one array.
  const name = declaration.name.startsWith('__local_depot') ? 'the stack frame' : declaration.name;
  const index = code.local({ name, ...layoutOf(declaration) });
  const address = (): Register => {
    const dest = code.register(32);
    code.emit({ kind: 'local', dest, index });
    return dest;
  };
  return { kind: 'memory', space: 'private', address };
}

/** Lowers the statements between a pair of braces, and adds what they declare to `names`. */
export function lowerBody(body: readonly Statement[], names: Names, frame: PtxFrame, around: BodySurroundings): void {
  const { code } = frame;
  const blocks = new Map<string, number>();
  for (const statement of body) {
    if (statement.kind === 'targets') names.declare(statement.name, statement);
    if (statement.kind !== 'label') continue;
    if (blocks.has(statement.name)) throw new InputError(`${statement.name} is defined twice`, statement.location);
    const block = code.newBlock();
    blocks.set(statement.name, block);
    if (statement.rolled) frame.rolledLoops.add(block);
    names.declare(statement.name, { kind: 'label', block });
  }
  for (const statement of body) {
    if (statement.kind === 'loc') around.follow(statement);
    else if (statement.kind === 'block') lowerBody(statement.body, new Names(names), frame, around);
    else if (statement.kind === 'declaration') declare(statement, names, code, around);
    else if (statement.kind === 'instruction') lower(statement, names, frame, around);
    else if (statement.kind === 'label') code.enter(blocks.get(statement.name) ?? 0);
  }
}

function declare(declaration: PtxDeclaration, names: Names, code: FoldingBuilder, around: BodySurroundings): void {
  const { name, space, range, vectorLength } = declaration;
  if (space === 'reg' && vectorLength > 1) {
    const elements = COMPONENTS.slice(0, vectorLength).map((component) => `${name}.${component}`);
    for (const element of elements) names.declare(element, registerBinding(code, declaration));
    names.declare(name, { kind: 'vector', elements });
    return;
  }
  const create = (): PtxBinding => {
    if (space === 'reg') return registerBinding(code, declaration);
    if (space === 'param') return parameterBinding(code, declaration);
    return space === 'local' ? localBinding(code, declaration) : around.variable(declaration);
  };
  if (range === undefined) names.declare(name, create());
  else names.declareRange(name, range, create);
}

function lower(syntax: InstructionSyntax, names: Names, frame: PtxFrame, around: BodySurroundings): void {
  const { code } = frame;
  code.location = around.locate(syntax.location);
  try {
    lowerInstruction(new PtxInstruction(syntax, names, frame));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    code.terminate({ kind: 'unsupported', message: `the PTX instruction ${syntax.mnemonic} ${error.message}` });
  }
}
