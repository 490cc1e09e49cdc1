/* What `depend` clauses make of the order of sibling tasks. */
import type { HostCall } from '../../libc/call.ts';

/** Tasks that name an address one after another with `in`, or with `inoutset`, may run together. */
type Mode = 'in' | 'inoutset' | 'out';

/** By address. */
export type Dependences = ReadonlyMap<bigint, Mode>;

/** libomp's `kmp_depend_info`. */
const RECORD = { bytes: 24, flags: 16 };
const FLAG = { in: 1, set: 8, allMemory: 0x80 };
/** Every task with a dependence reads this address, and one with `omp_all_memory` writes it. */
const ALL_MEMORY = -1n;

/** `mutexinoutset` counts as `out`, so those tasks run in the order in which they were made. */
export function readDependences(call: HostCall, count: number, list: bigint): Dependences {
  const modes = new Map<bigint, Mode>(count > 0 ? [[ALL_MEMORY, 'in']] : []);
  for (let i = 0; i < count; i++) {
    const record = list + BigInt(i * RECORD.bytes);
    const flags = Number(call.load(record + BigInt(RECORD.flags), 1));
    const address = flags & FLAG.allMemory ? ALL_MEMORY : call.load(record);
    const mode = flags === FLAG.in ? 'in' : flags === FLAG.set ? 'inoutset' : 'out';
    modes.set(address, (modes.get(address) ?? mode) === mode ? mode : 'out');
  }
  return modes;
}

interface Users<Task> {
  readonly mode: Mode;
  /** The latest tasks, which may run together, and those that they follow. */
  readonly latest: Task[];
  readonly earlier: readonly Task[];
}

/** Which of a task's children have named each address. */
export class DependenceTable<Task> {
  private readonly users = new Map<bigint, Users<Task>>();

  predecessorsOf(dependences: Dependences): Task[] {
    const tasks = [...dependences].flatMap(
      ([address, mode]) => this.joinable(address, mode)?.earlier ?? this.users.get(address)?.latest ?? [],
    );
    return [...new Set(tasks)];
  }

  add(task: Task, dependences: Dependences): void {
    for (const [address, mode] of dependences) {
      const users = this.joinable(address, mode) ?? {
        mode,
        latest: [],
        earlier: this.users.get(address)?.latest ?? [],
      };
      users.latest.push(task);
      this.users.set(address, users);
    }
  }

  /** For when all the children have been waited for. */
  clear(): void {
    this.users.clear();
  }

  private joinable(address: bigint, mode: Mode): Users<Task> | undefined {
    const users = this.users.get(address);
    return mode !== 'out' && users?.mode === mode ? users : undefined;
  }
}
