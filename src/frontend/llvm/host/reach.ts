import type { Module, Value } from '../syntax/tree.ts';

/** Removes what `roots` cannot reach. A program uses little of a library, and lowering the rest would take seconds. */
export function keepReachable(module: Module, roots: readonly string[]): void {
  const reached = new Set(roots);
  const visit = (value: Value | undefined): void => {
    if (value?.kind === 'global') reached.add(value.name);
    else if (value?.kind === 'aggregate') value.members.forEach(visit);
    else if (value?.kind === 'expression') value.instruction.operands.forEach(visit);
  };
  for (const name of reached) {
    visit(module.variables.get(name)?.initializer ?? module.aliases.get(name));
    for (const { instructions } of module.functions.get(name)?.blocks ?? []) {
      for (const { operands } of instructions) operands.forEach(visit);
    }
  }
  for (const symbols of [module.functions, module.variables]) {
    for (const name of symbols.keys()) if (!reached.has(name)) symbols.delete(name);
  }
}
