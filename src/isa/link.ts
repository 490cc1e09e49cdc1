import { InputError } from '../support/errors.ts';
import type { SourceLocation } from '../support/source.ts';
import { type BodyInstruction, successorsOf } from './instructions.ts';
import { resolveExceptions, UNCAUGHT_HANDLER } from './passes/exceptions.ts';
import {
  type BasicBlock,
  type DeviceFunction,
  displayName,
  HOST_PREFIX,
  isHostSymbol,
  type Program,
  type Variable,
} from './program.ts';
import { verify } from './verify.ts';

type LinkedDefinition = DeviceFunction | Variable;

const isFunction = (definition: LinkedDefinition): definition is DeviceFunction => 'blocks' in definition;
const definitionsOf = (program: Program): LinkedDefinition[] => [...program.variables, ...program.functions];

export function toProgram(definitions: readonly LinkedDefinition[]): Program {
  return {
    functions: definitions.filter(isFunction),
    variables: definitions.filter((definition): definition is Variable => !isFunction(definition)),
  };
}

/**
 * Joins modules into one. A library only supplies what the modules before it leave undefined, so a
 * program's own definition replaces a runtime's.
 */
export function link(modules: readonly Program[], libraries: readonly Program[] = []): Program {
  const all = [...modules, ...libraries];
  const exported = all.flatMap(definitionsOf).filter(({ linkage }) => linkage !== 'internal');
  const taken = new Set([...exported.map(({ name }) => name), ...all.flatMap(undefinedSymbols)]);
  const chosen = new Map<string, LinkedDefinition>();
  all.forEach((module, index) => {
    for (const definition of definitionsOf(withUniqueInternals(module, taken))) {
      const earlier = chosen.get(definition.name);
      if (earlier && (index >= modules.length || definition.linkage === 'weak')) continue;
      if (earlier && earlier.linkage !== 'weak') {
        const { file, line } = earlier.location;
        throw new InputError(`${displayName(definition)} is already defined at ${file}:${line}`, definition.location);
      }
      chosen.set(definition.name, definition);
    }
  });
  return toProgram([...chosen.values()]);
}

/**
 * The last step of linking. Keeps what `roots` can reach, resolves its exceptions, and refuses anything there that is undefined, unsupported or ill-formed.
 * Host code has many paths that never run, so what is unsupported in it is refused only when it does.
 */
export function prune(program: Program, roots: readonly string[]): Program {
  const used = reach(program, [...roots, UNCAUGHT_HANDLER]).reached;
  const resolved = resolveExceptions(toProgram(definitionsOf(program).filter((definition) => used.has(definition))));
  const { reached, missing } = reach(resolved, roots);
  for (const [name, location] of missing) {
    const hint = 'Name the file that defines it too, on the command line or under `program`.';
    throw new InputError(`${name.replace(HOST_PREFIX, '')} is not defined`, location, hint);
  }
  const pruned = toProgram(definitionsOf(resolved).filter((definition) => reached.has(definition)));
  for (const { terminator } of pruned.functions.filter((fn) => !isHostSymbol(fn)).flatMap(reachableBlocks)) {
    if (terminator.kind === 'unsupported') throw new InputError(terminator.message, terminator.location);
  }
  verify(pruned);
  return pruned;
}

/** The symbols that a program uses and does not define. */
export function undefinedSymbols(program: Program): string[] {
  const roots = definitionsOf(program).map(({ name }) => name);
  return [...reach(program, roots).missing.keys()];
}

/** Those that `roots` can reach, each with a place where it is used. */
export const undefinedSymbolsFrom = (program: Program, roots: readonly string[]): Reachable['missing'] =>
  reach(program, roots).missing;

export const reachedFrom = (program: Program, roots: readonly string[]): Reachable['reached'] =>
  reach(program, roots).reached;

interface Reachable {
  readonly reached: Set<LinkedDefinition>;
  readonly missing: Map<string, SourceLocation | undefined>;
}

function reach(program: Program, roots: readonly string[]): Reachable {
  const definitions = new Map(definitionsOf(program).map((definition) => [definition.name, definition]));
  const result: Reachable = { reached: new Set(), missing: new Map() };
  const visit = (name: string, location?: SourceLocation): void => {
    const definition = definitions.get(name);
    if (definition) result.reached.add(definition);
    else if (!result.missing.has(name)) result.missing.set(name, location);
  };
  for (const root of roots) visit(root);
  for (const definition of result.reached) {
    for (const { name, location } of symbolsUsedBy(definition)) visit(name, location);
  }
  return result;
}

interface SymbolUse {
  readonly name: string;
  readonly location: SourceLocation;
}

/** Linking asks many times, and a definition never changes. */
const knownUses = new WeakMap<LinkedDefinition, readonly SymbolUse[]>();

export function symbolsUsedBy(definition: LinkedDefinition): readonly SymbolUse[] {
  const uses = knownUses.get(definition) ?? findUses(definition);
  knownUses.set(definition, uses);
  return uses;
}

function findUses(definition: LinkedDefinition): SymbolUse[] {
  if (!isFunction(definition)) {
    return (definition.relocations ?? []).map(({ symbol }) => ({ name: symbol, location: definition.location }));
  }
  const uses: SymbolUse[] = [];
  for (const { instructions } of reachableBlocks(definition)) {
    for (const instruction of instructions) {
      const name = referencedSymbol(instruction);
      if (name !== undefined) uses.push({ name, location: instruction.location });
    }
  }
  return uses;
}

function reachableBlocks({ blocks }: DeviceFunction): BasicBlock[] {
  const reached = new Set([blocks[0]]);
  for (const block of reached) {
    for (const target of successorsOf(block.terminator)) reached.add(blocks[target]);
  }
  return [...reached];
}

function referencedSymbol(instruction: BodyInstruction): string | undefined {
  if (instruction.kind === 'symbol') return instruction.name;
  return instruction.kind === 'call' && typeof instruction.callee === 'string' ? instruction.callee : undefined;
}

/** Renames the module's internal symbols that clash with `taken`, and adds them all to it. */
function withUniqueInternals(module: Program, taken: Set<string>): Program {
  const renamed = new Map<string, string>();
  for (const { name, linkage } of definitionsOf(module)) {
    if (linkage !== 'internal') continue;
    let unique = name;
    for (let suffix = 1; taken.has(unique); suffix++) unique = `${name}.${suffix}`;
    taken.add(unique);
    if (unique !== name) renamed.set(name, unique);
  }
  return renamed.size === 0 ? module : renameSymbols(module, (name) => renamed.get(name) ?? name);
}

export function renameSymbols(module: Program, rename: (name: string) => string): Program {
  const names = (definition: LinkedDefinition): Pick<LinkedDefinition, 'name' | 'sourceName'> => ({
    name: rename(definition.name),
    sourceName: displayName(definition),
  });
  const renameUse = (instruction: BodyInstruction): BodyInstruction => {
    const name = referencedSymbol(instruction);
    if (name === undefined) return instruction;
    return { ...instruction, [instruction.kind === 'call' ? 'callee' : 'name']: rename(name) };
  };
  return {
    functions: module.functions.map((fn) => ({
      ...fn,
      ...names(fn),
      blocks: fn.blocks.map((block) => ({ ...block, instructions: block.instructions.map(renameUse) })),
    })),
    variables: module.variables.map((variable) => ({
      ...variable,
      ...names(variable),
      relocations: variable.relocations?.map((relocation) => ({ ...relocation, symbol: rename(relocation.symbol) })),
    })),
  };
}
