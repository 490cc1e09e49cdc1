/*
 * The front end for LLVM assembly. syntax/ parses it by recursive descent. lower/ turns one instruction at a time into
 * the instruction set's, with aggregates and wide integers split into registers, and builtins/ does so for the calls
 * that stand for instructions. What cannot be lowered becomes an `unsupported` terminator, so it is an error only if it
 * can run. The grammar and the meanings are those of the LLVM Language Reference.
 */
import { symbolsUsedBy, toProgram } from '../../isa/link.ts';
import type { DeviceFunction, Program } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import { DebugInfo } from './debug-info.ts';
import { Layout } from './layout.ts';
import { lowerFunction } from './lower/function.ts';
import { SUPPORT, SUPPORT_FILE } from './support.ts';
import { parseModule } from './syntax/module.ts';
import { type FunctionDefinition, isHostModule, type Module } from './syntax/tree.ts';
import type { ModuleLowering } from './unit.ts';
import { Unsupported } from './unsupported.ts';
import { variableNamed } from './variables.ts';

/** Lowers one module of LLVM assembly. `file` names it in errors, and in locations if it has no debug information. */
export function parseLlvm(text: string, file: string): Program {
  if (text.startsWith('BC')) {
    throw new InputError('this is LLVM bitcode, not assembly', { file, line: 1 }, 'Convert it with llvm-dis.');
  }
  const module = parseModule(text, file);
  const { functions, variables } = lowerModule(module);
  const isDevice = /^(nvptx|amdgcn)/.test(module.triple);
  return { functions: [...functions, ...(isDevice ? supportFor(module) : [])], variables };
}

let support: Program | undefined;

/** The host's C library has the string functions itself. */
export function supportFor(module: Module): DeviceFunction[] {
  const isWanted = (name: string): boolean =>
    module.declarations.has(name) && (!isHostModule(module) || name === '__cxa_pure_virtual');
  if (![...module.declarations].some((name) => isWanted(name) && SUPPORT.includes(`@${name}(`))) return [];
  support ??= lowerModule(parseModule(SUPPORT, SUPPORT_FILE));
  return support.functions.filter(({ name }) => isWanted(name));
}

export interface LoweringOptions {
  /** Only what these symbols reach is lowered. By default, everything is. */
  readonly roots?: readonly string[];
  /** Rewrites a function just before it is lowered. */
  readonly prepare?: (fn: FunctionDefinition) => void;
}

export function lowerModule(module: Module, { roots, prepare }: LoweringOptions = {}): Program {
  const unit: ModuleLowering = {
    module,
    layout: new Layout(module.dataLayout),
    debug: new DebugInfo(module),
    variables: new Map(),
    added: new Map(),
  };
  const functions = new Map<string, DeviceFunction>();
  // Uses are taken from the lowered code, since lowering adds calls of its own.
  const wanted = new Set(roots ?? [...module.variables.keys(), ...module.functions.keys()]);
  for (const name of wanted) {
    const fn = module.functions.get(name);
    if (fn) {
      prepare?.(fn);
      functions.set(name, lowerFunction(unit, unwrapped(module, fn)));
    }
    const definition = functions.get(name) ?? variableNamed(unit, name);
    if (!definition || definition instanceof Unsupported) continue;
    for (const use of symbolsUsedBy(definition)) wanted.add(use.name);
  }
  const variables = [...module.variables.keys()].flatMap((name) => {
    const variable = unit.variables.get(name);
    return !variable || variable instanceof Unsupported ? [] : variable;
  });
  const inOrder = [...module.functions.keys()].flatMap((name) => functions.get(name) ?? []);
  return toProgram([...variables, ...inOrder, ...unit.added.values()]);
}

/** Since clang 21 an OpenCL kernel only calls another function with its body. That call is in no line of the source. */
function unwrapped(module: Module, fn: FunctionDefinition): FunctionDefinition {
  const body = module.functions.get(`__clang_ocl_kern_imp_${fn.name}`);
  const signature = ({ parameters }: FunctionDefinition): string =>
    JSON.stringify(parameters.map(({ type, byval, byref }) => [type, byval, byref]));
  if (!body || signature(body) !== signature(fn)) return fn;
  return { ...body, name: fn.name, words: fn.words, attachments: new Map([...fn.attachments, ...body.attachments]) };
}
