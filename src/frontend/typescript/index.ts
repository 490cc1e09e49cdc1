import type { Program } from '../../isa/program.ts';
import { Modules, type SourceReader } from './modules.ts';
import { isCallable } from './signatures.ts';
import { type SymbolDefinition, SymbolTable } from './symbols.ts';
import { withinStack } from './syntax.ts';
import type { Binding } from './values.ts';

export type { Override } from './modules.ts';

export interface TypeScriptOptions extends SourceReader {
  readonly target: 'nvptx64' | 'amdgcn';
  /** If given, a runtime's entry supplies only these symbols and what they use. A user's entry is lowered whole. */
  readonly needed?: readonly string[];
}

/** Lowers device TypeScript. What the entries export becomes the program's kernels and C symbols. */
export function compileTypeScript(entries: readonly string[], options: TypeScriptOptions): Program {
  return withinStack(entries[0], () => lowerEntries(entries, options));
}

function lowerEntries(entries: readonly string[], options: TypeScriptOptions): Program {
  const symbols = new SymbolTable(options.target);
  const modules = new Modules(options, symbols);
  const roots = [...(options.needed ?? [])];
  for (const module of entries.map((entry) => modules.load(entry))) {
    const isWhole = !options.needed || module.scope.source.libraryName === undefined;
    for (const [name, find] of modules.exportsOf(module)) {
      const binding = find();
      if (!hasSymbol(binding)) continue;
      symbols.export(name, binding);
      if (isWhole) roots.push(name);
    }
  }
  for (const name of roots) symbols.require(name);
  return symbols.finish();
}

/** Constants, types and functions that can only be inlined have none. */
function hasSymbol(binding: Binding | undefined): binding is SymbolDefinition {
  if (binding?.kind === 'static') return !binding.imported;
  if (binding?.kind !== 'function' || binding.node.type === 'TSDeclareFunction') return false;
  return binding.kernel || isCallable(binding);
}
