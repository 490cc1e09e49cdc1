import { demangle } from '../../mangling.ts';
import { type Builtin, match } from './call.ts';
import { mathFunction } from './math.ts';
import { arithmeticRules } from './opencl-arithmetic.ts';
import { collectiveRules } from './opencl-collectives.ts';
import { MEMORY_RULES } from './opencl-memory.ts';
import { synchronisationRules } from './opencl-synchronisation.ts';
import { WORK_ITEM_RULES } from './opencl-work-items.ts';

/** Clang declares OpenCL's built-ins as overloads, so each arrives under a mangled name and is lowered by its types. */
export function findOpenCl(symbol: string): Builtin | undefined {
  const { names: [name] = [], rest = '' } = (!symbol.startsWith('_ZN') && demangle(symbol)) || {};
  if (name === undefined) return undefined;
  // The IR's types have no sign, so it comes from the first parameter, or from what that points to.
  const signed = !/^(P|U3AS\d|U\d+CL(global|local|private|generic|constant)|U7_Atomic|[VK]|Dv\d+_)*[htjm]/.test(rest);
  const rules = [
    ...WORK_ITEM_RULES,
    ...synchronisationRules(signed),
    ...collectiveRules(signed),
    ...MEMORY_RULES,
    ...arithmeticRules(signed),
  ];
  return match(rules, name) ?? mathFunction(name.replace(/^(native|half)_/, ''));
}
