import type { DeviceFunction, Program, Variable } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import { DebugInfo } from './debug-info.ts';
import { Layout } from './layout.ts';
import { lowerFunction } from './lower/function.ts';
import { SUPPORT, SUPPORT_FILE } from './support.ts';
import { parseModule } from './syntax/module.ts';
import type { FunctionDefinition, Module } from './syntax/tree.ts';
import type { Unit } from './unit.ts';
import { Unsupported } from './unsupported.ts';
import { lowerVariable } from './variables.ts';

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

export function supportFor({ declarations }: Module): DeviceFunction[] {
  if (![...declarations].some((name) => SUPPORT.includes(`@${name}(`))) return [];
  support ??= lowerModule(parseModule(SUPPORT, SUPPORT_FILE));
  return support.functions.filter(({ name }) => declarations.has(name));
}

export function lowerModule(module: Module): Program {
  const unit: Unit = {
    module,
    layout: new Layout(module.dataLayout),
    debug: new DebugInfo(module),
    refused: new Map(),
    added: new Map(),
  };
  const variables = lowerVariables(unit);
  const functions: DeviceFunction[] = [...module.functions.values()].map((fn) =>
    lowerFunction(unit, unwrapped(module, fn)),
  );
  return { functions, variables: [...variables, ...unit.added.values()] };
}

/** Since clang 21 an OpenCL kernel only calls another function with its body. That call is in no line of the source. */
function unwrapped(module: Module, fn: FunctionDefinition): FunctionDefinition {
  const body = module.functions.get(`__clang_ocl_kern_imp_${fn.name}`);
  const signature = ({ parameters }: FunctionDefinition): string =>
    JSON.stringify(parameters.map(({ type, byval, byref }) => [type, byval, byref]));
  if (!body || signature(body) !== signature(fn)) return fn;
  return { ...body, name: fn.name, words: fn.words, attachments: new Map([...fn.attachments, ...body.attachments]) };
}

function lowerVariables(unit: Unit): Variable[] {
  return [...unit.module.variables.values()].flatMap((variable) => {
    if (/^llvm\.(compiler\.)?used$/.test(variable.name)) return [];
    try {
      return lowerVariable(unit, variable) ?? [];
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      unit.refused.set(variable.name, `${variable.name}: ${error.message}`);
      return [];
    }
  });
}
