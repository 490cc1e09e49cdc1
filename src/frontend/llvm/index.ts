import type { DeviceFunction, Program, Variable } from '../../isa/program.ts';
import { InputError } from '../../isa/source.ts';
import { DebugInfo } from './debug-info.ts';
import { Layout } from './layout.ts';
import { lowerFunction } from './lower/function.ts';
import { parseModule } from './syntax/module.ts';
import type { Unit } from './unit.ts';
import { Unsupported } from './unsupported.ts';
import { lowerVariable } from './variables.ts';

/** Lowers one module of LLVM assembly. `file` names it in errors, and in locations if it has no debug information. */
export function parseLlvm(text: string, file: string): Program {
  if (text.startsWith('BC')) {
    throw new InputError('this is LLVM bitcode, not assembly', { file, line: 1 }, 'Convert it with llvm-dis.');
  }
  const module = parseModule(text, file);
  const unit: Unit = {
    module,
    layout: new Layout(module.dataLayout),
    debug: new DebugInfo(module),
    refused: new Map(),
  };
  const variables = lowerVariables(unit);
  const functions: DeviceFunction[] = [...module.functions.values()].map((fn) => lowerFunction(unit, fn));
  return { functions, variables };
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
