/*
 * The front end for LLVM assembly. syntax/ parses it by recursive descent. lower/ turns one instruction at a time into
 * the instruction set's, with aggregates and wide integers split into registers, and builtins/ does so for the calls
 * that stand for instructions. What cannot be lowered becomes an `unsupported` terminator, so it is an error only if it
 * can run. The grammar and the meanings are those of the LLVM Language Reference.
 */
import { symbolsUsedBy, toProgram } from '../../isa/link.ts';
import type { DeviceFunction, Program, Variable } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import { DebugInfo } from './debug-info.ts';
import { Layout } from './layout.ts';
import { lowerFunction } from './lower/function.ts';
import { withoutPacketPhis } from './packet-phis.ts';
import { SUPPORT, SUPPORT_FILE } from './support.ts';
import { parseModule } from './syntax/module.ts';
import { type FunctionDefinition, isHostModule, type Module } from './syntax/tree.ts';
import type { ModuleLowering } from './unit.ts';
import { Unsupported } from './unsupported.ts';
import { variableNamed } from './variables.ts';

/**
 * Lowers one module of LLVM assembly. `file` names it in errors, and in locations if it has no debug information.
 * @param needed keeps only what these symbols reach, as when a library is linked.
 */
export function parseLlvm(text: string, file: string, needed?: readonly string[]): Program {
  if (text.startsWith('BC')) {
    throw new InputError(
      'this is LLVM bitcode, not assembly',
      { file, line: 1 },
      'Bitcode goes in a .bc file, and needs an installed clang.',
    );
  }
  const module = parseModule(text, file);
  const { functions, variables } = lowerOnDemand(module)(needed);
  const isDevice = /^(nvptx|amdgcn)/.test(module.triple);
  return { functions: [...functions, ...(isDevice ? supportFor(module) : [])], variables };
}

let support: Program | undefined;

/** The host's C library has the string functions itself. */
export function supportFor(module: Module): DeviceFunction[] {
  const isWanted = (name: string): boolean =>
    module.declarations.has(name) && (!isHostModule(module) || name === '__cxa_pure_virtual');
  if (![...module.declarations].some((name) => isWanted(name) && SUPPORT.includes(`@${name}(`))) return [];
  support ??= lowerOnDemand(parseModule(SUPPORT, SUPPORT_FILE))();
  return support.functions.filter(({ name }) => isWanted(name));
}

/** Gives what these symbols reach, in the module's order. By default that is everything. */
export type LowerReachable = (roots?: readonly string[]) => Program;

/** Each definition is lowered once, when it is first reached. `prepare` rewrites a function just before that. */
export function lowerOnDemand(module: Module, prepare?: (fn: FunctionDefinition) => void): LowerReachable {
  const unit: ModuleLowering = {
    module,
    layout: new Layout(module.dataLayout),
    debug: new DebugInfo(module),
    variables: new Map(),
    added: new Map(),
  };
  const functions = new Map<string, DeviceFunction>();
  const definitionOf = (name: string): DeviceFunction | Variable | undefined => {
    const fn = module.functions.get(name);
    if (fn && !functions.has(name)) {
      prepare?.(fn);
      functions.set(name, lowerFunction(unit, withoutPacketPhis(unwrapped(module, fn))));
    }
    const definition = functions.get(name) ?? variableNamed(unit, name);
    return definition instanceof Unsupported ? undefined : definition;
  };
  const names = (): string[] => [...module.variables.keys(), ...module.functions.keys()];
  return (roots = names()) => {
    // Uses are taken from the lowered code, since lowering adds calls of its own.
    const reached = new Set(roots);
    for (const name of reached) {
      const definition = definitionOf(name);
      for (const use of definition ? symbolsUsedBy(definition) : []) reached.add(use.name);
    }
    const definitions = names().flatMap((name) => (reached.has(name) && definitionOf(name)) || []);
    return toProgram([...definitions, ...unit.added.values()]);
  };
}

/** Since clang 21 an OpenCL kernel only calls another function with its body. That call is in no line of the source. */
function unwrapped(module: Module, fn: FunctionDefinition): FunctionDefinition {
  const body = module.functions.get(`__clang_ocl_kern_imp_${fn.name}`);
  const signature = ({ parameters }: FunctionDefinition): string =>
    JSON.stringify(parameters.map(({ type, byval, byref }) => [type, byval, byref]));
  if (!body || signature(body) !== signature(fn)) return fn;
  return { ...body, name: fn.name, words: fn.words, attachments: new Map([...fn.attachments, ...body.attachments]) };
}
