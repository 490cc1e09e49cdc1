import type { Space } from '../../isa/instructions.ts';
import type { DeviceFunction, Linkage, Variable } from '../../isa/program.ts';
import type { DebugInfo } from './debug-info.ts';
import { type Layout, spaceOf } from './layout.ts';
import { type GlobalSymbol, type GlobalVariable, type Module, pointerType, type Value } from './syntax/tree.ts';
import { malformed, type Unsupported } from './unsupported.ts';

/** A module, and what is worked out once for all its functions. */
export interface ModuleLowering {
  readonly module: Module;
  readonly layout: Layout;
  readonly debug: DebugInfo;
  /** The variables that have been asked for. One that cannot be lowered has the reason, and only its use is an error. */
  readonly variables: Map<string, Variable | Unsupported | undefined>;
  /** What built-in functions need and the module does not have. */
  readonly added: Map<string, Variable | DeviceFunction>;
}

export function linkageOf({ words }: GlobalSymbol): Linkage {
  if (words.some((word) => /^(internal|private|appending)$/.test(word))) return 'internal';
  return words.some((word) => /^(weak|linkonce|common$|available_externally$)/.test(word)) ? 'weak' : 'external';
}

export function variableSpace({ name, addressSpace }: GlobalVariable): Exclude<Space, 'generic' | 'private'> {
  const space = spaceOf(pointerType(addressSpace));
  if (space === 'private') malformed(`@${name} is in private memory`);
  return space === 'generic' ? 'global' : space;
}

/** Follows aliases to the value that they stand for. */
export function resolveAlias({ aliases }: Module, value: Value): Value {
  let resolved = value;
  for (let steps = 0; resolved.kind === 'global' && aliases.has(resolved.name); steps++) {
    if (steps > aliases.size) malformed(`the alias @${resolved.name} stands for itself`);
    resolved = aliases.get(resolved.name) ?? resolved;
  }
  return resolved;
}
