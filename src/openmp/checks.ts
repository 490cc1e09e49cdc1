import {
  type AgentView,
  type Machine,
  type Native,
  type NativeCall,
  type Position,
  stackOf,
  type Warp,
} from '../sim/index.ts';
import type { CallStack, Finding, Note } from '../support/findings.ts';
import { laneBit } from '../support/masks.ts';
import { capitalize, counted } from '../support/text.ts';
import { STATE_OUTLIVES_REGION, WARNINGS, type Wording } from './warnings.ts';

interface StackBlock {
  readonly address: bigint;
  readonly bytes: bigint;
  readonly position: Position;
}

/** What one thread has taken from the runtime and must give back, oldest first. */
interface OpenScopes {
  readonly environments: Position[];
  readonly blocks: StackBlock[];
}

type Violation = Omit<Finding, 'kind' | 'notes'>;

/** These findings are about how the runtime is used, so its own lines would only be in the way. */
function userStackOf(position: Position): CallStack {
  const stack = stackOf(position);
  const lines = stack.filter(({ library }) => !library);
  return lines.length > 0 ? lines : stack;
}

/** Turns what the device code reports into findings. They do not change what it does. */
class OpenMpChecks {
  private readonly scopes = new WeakMap<AgentView, OpenScopes[]>();
  private readonly reported = new Set<string>();

  constructor(private readonly machine: Machine) {}

  enter(call: NativeCall): void {
    this.scopesOf(call).environments.push(call.position);
  }

  exit(call: NativeCall): void {
    if (this.scopesOf(call).environments.pop()) return;
    const message = 'A thread exits a data environment that it never entered.';
    this.report(call, 'exits it', { severity: 'error', message, hint: 'Pair each exit with one entry.' });
  }

  /** A region or the kernel has ended. */
  leave(call: NativeCall): void {
    const [position] = this.scopesOf(call).environments.splice(0);
    if (!position) return;
    const message = 'A thread state is leaked: a thread enters a data environment and never exits it.';
    const problem: Violation = { severity: 'error', message, hint: 'Pair each entry with one exit, on every path.' };
    const end = { text: 'Its region or kernel ends here.', stack: userStackOf(call.position) };
    this.report({ ...call, position }, 'enters it', problem, [end]);
  }

  /** The thread has a state at the end of a region, which nothing will drop. */
  keep(call: NativeCall): void {
    if (this.scopesOf(call).environments.length > 0) this.leave(call);
    else this.warn(call, STATE_OUTLIVES_REGION);
  }

  push(call: NativeCall): void {
    const [address, bytes] = call.args;
    this.scopesOf(call).blocks.push({ address, bytes, position: call.position });
  }

  /** Order and size matter only in shared memory, but a smaller block would move a heap allocation there. */
  pop(call: NativeCall): void {
    const [address, bytes, isShared] = call.args;
    const { blocks } = this.scopesOf(call);
    const top = blocks.at(-1);
    const index = blocks.findLastIndex((block) => block.address === address);
    const [freed] = index < 0 ? [] : blocks.splice(index, 1);
    if (freed && freed === top && freed.bytes === bytes) return;
    let fault = 'by a thread that does not hold it';
    if (freed)
      fault = freed === top ? `as ${counted(Number(bytes), 'byte')}, but it has ${freed.bytes}` : 'out of order';
    const outcome = isShared
      ? 'Later allocations may overlap live ones.'
      : 'It works only because the block fell back to the heap.';
    const problem: Violation = {
      severity: isShared ? 'error' : 'warning',
      message: `A block of the shared-memory stack is freed ${fault}. ${outcome}`,
      hint: 'Have each thread free its own blocks, last first, with the sizes that it asked for.',
    };
    const newest = top && { text: "The thread's newest block was allocated here.", stack: userStackOf(top.position) };
    this.report(call, 'frees it', problem, newest ? [newest] : []);
  }

  warn(call: NativeCall, wording: Wording): void {
    this.report(call, 'meets it', { severity: 'warning', ...wording(...call.args) });
  }

  /** Reports each problem once for each of the user's lines. */
  private report(
    { agent: warp, lane, position }: NativeCall,
    action: string,
    problem: Violation,
    notes: readonly Note[] = [],
  ): void {
    const stack = userStackOf(position);
    const [{ file, line }] = stack;
    const key = `${file}:${line} ${problem.message}`;
    if (this.reported.has(key)) return;
    this.reported.add(key);
    const { index, block } = warp as Warp;
    const thread = index * warp.process.device.lanes + lane;
    const text = capitalize(`thread ${thread} of ${block.describe()} ${action} here.`);
    this.machine.report({
      kind: 'protocol',
      ...problem,
      notes: [{ text, stack, threads: warp.identify(laneBit(lane)) }, ...notes],
    });
  }

  private scopesOf({ agent: warp, lane }: NativeCall): OpenScopes {
    const lanes = this.scopes.get(warp) ?? [];
    this.scopes.set(warp, lanes);
    lanes[lane] ??= { environments: [], blocks: [] };
    return lanes[lane];
  }
}

export function addChecks(machine: Machine): void {
  const checks = new OpenMpChecks(machine);
  const serve = (name: string, handle: (call: NativeCall) => void): void => {
    const native: Native = (call) => void handle(call);
    machine.natives.set(name, native);
  };
  for (const event of ['enter', 'exit', 'leave', 'keep', 'push', 'pop'] as const) {
    serve(`openmp.${event}`, (call) => checks[event](call));
  }
  for (const [name, wording] of Object.entries(WARNINGS)) {
    let last: Position | undefined;
    serve(name, (call) => {
      // A warp's lanes come one after another, and the first speaks for them.
      if (call.position !== last) checks.warn(call, wording);
      last = call.position;
    });
  }
}
