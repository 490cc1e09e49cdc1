import { HOST_PREFIX, MAPPED_GLOBAL_SYMBOL, UNIFIED_MEMORY_SYMBOL, type Variable } from '../../../isa/program.ts';
import { calleeName, type Module, type Value } from '../syntax/tree.ts';

/** What a real program tells its runtime at start-up: which host symbols belong to which of the device's. */
export interface Registrations {
  /** Host variables that only name a device's variable to the runtime, and that variable. */
  readonly shadows: Map<string, string>;
  /** Host variables that give way to a symbol of the device's, such as a managed variable, and that symbol. */
  readonly standIns: Map<string, string>;
  /** The functions that launch a kernel, and that kernel. */
  readonly stubs: Map<string, string>;
  /** One for each `declare target` variable, with its address on each side, and one for unified shared memory. */
  readonly tables: Variable[];
}

const REGISTER = /^__(?:cuda|hip)Register(Function|Var|ManagedVar)$/;
const MODULE_FUNCTION = /^__(cuda|hip)_(module_[cd]tor|register_globals)$/;
const OFFLOAD_ENTRY = /^\.(omp_)?offloading\.entry\./;
const UNIFIED_SHARED_MEMORY = 8n;

const symbolOf = (value: Value | undefined): string => (value?.kind === 'global' ? value.name : '');

function stringAt({ variables }: Module, value: Value | undefined): string {
  const text = variables.get(symbolOf(value))?.initializer;
  return text?.kind === 'string' ? new TextDecoder().decode(text.bytes.subarray(0, -1)) : '';
}

/** Reads them out of a module, and empties the code that would have registered them. `defined` has the device's symbols. */
export function takeRegistrations(
  module: Module,
  defined: ReadonlySet<string>,
  deviceOnly: ReadonlySet<string>,
): Registrations {
  const found: Registrations = { shadows: new Map(), standIns: new Map(), stubs: new Map(), tables: [] };
  for (const fn of module.functions.values()) {
    if (!MODULE_FUNCTION.test(fn.name)) continue;
    const instructions = fn.blocks.flatMap((block) => block.instructions);
    for (const call of instructions) {
      const [, kind] = REGISTER.exec(calleeName(call) ?? '') ?? [];
      const [host, device] = [symbolOf(call.operands[1]), stringAt(module, call.operands[3])];
      if (!kind || !defined.has(device)) continue;
      // HIP identifies a kernel by a variable that points to its stub.
      if (kind === 'Function') found.stubs.set(symbolOf(module.variables.get(host)?.initializer) || host, device);
      else (deviceOnly.has(device) ? found.shadows : found.standIns).set(host, device);
    }
    const returns = instructions.filter(({ opcode }) => opcode === 'ret').slice(0, 1);
    module.functions.set(fn.name, { ...fn, blocks: [{ label: 'entry', instructions: returns }] });
  }
  for (const { name, initializer } of module.variables.values()) {
    if (!OFFLOAD_ENTRY.test(name) || initializer?.kind !== 'aggregate') continue;
    module.variables.delete(name);
    const [address, text] = initializer.members.filter(({ kind }) => kind === 'global');
    const [host, device] = [symbolOf(address), stringAt(module, text)];
    if (!text && requiresUnifiedMemory(initializer.members))
      found.tables.push(tableOf(module, UNIFIED_MEMORY_SYMBOL, []));
    if (!defined.has(device)) continue;
    if (host.endsWith('.region_id')) found.standIns.set(host, device);
    else if (module.variables.has(host))
      found.tables.push(tableOf(module, `${MAPPED_GLOBAL_SYMBOL}.${device}`, [HOST_PREFIX + host, device]));
  }
  return found;
}

/** The entry for `requires` has no address, and its last number has a bit for each clause. */
function requiresUnifiedMemory(members: readonly Value[]): boolean {
  const clauses = members.findLast((member) => member.kind === 'bits');
  return clauses !== undefined && (clauses.bits & UNIFIED_SHARED_MEMORY) !== 0n;
}

function tableOf({ file }: Module, name: string, symbols: readonly string[]): Variable {
  return {
    name,
    linkage: 'weak',
    space: 'global',
    size: 16,
    align: 8,
    relocations: symbols.map((symbol, i) => ({ offset: 8 * i, size: 8, symbol, addend: 0 })),
    location: { file, line: 0 },
  };
}
