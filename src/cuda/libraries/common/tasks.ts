/*
 * A library call as an operation on a stream. It is an agent of its own, as a copy is, whose one instruction runs a task
 * that is written in TypeScript. The task touches memory only through `LibraryMemory`. So it reads and writes what the real
 * call does, in stream order, even where that depends on the data, and its races and stray accesses are found.
 */

import { FunctionBuilder } from '../../../isa/builder.ts';
import { type Blocking, type Native, type Process, Routine, type Work } from '../../../sim/index.ts';
import type { SourceLocation } from '../../../support/source.ts';
import type { ApiCall } from '../../api/call.ts';
import { operationOf } from '../../graph.ts';
import { type LibraryAgent, LibraryMemory } from './memory.ts';

export interface Task {
  (memory: LibraryMemory): void;
  /** Set if it only reads and writes memory, so that a repeat of its call on the same data need not run. */
  readonly isPure?: boolean;
}

export const pure = (task: Task): Task => Object.assign(task, { isPure: true });

const NATIVE = 'library.run';

/** What an agent's request carries besides its routine. */
interface Job {
  readonly api: ApiCall;
  readonly task: Task;
}

const runJob: Native = ({ agent, position }) => {
  const { api, task } = (agent as LibraryAgent).request as LibraryAgent['request'] & Job;
  task(new LibraryMemory(api, agent as LibraryAgent, position));
  return undefined;
};

/** There is one for each place that calls a library, so that findings show that place. */
class Routines {
  private readonly known = new Map<string, Routine>();

  constructor(private readonly process: Process) {
    process.machine.natives.set(NATIVE, runJob);
  }

  of({ name, host: { stack } }: ApiCall): Routine {
    const key = `${name} ${stack.map(({ file, line }) => `${file}:${line}`)}`;
    if (!this.known.has(key)) {
      const location = stack.reduceRight((inlinedAt, frame): SourceLocation => ({ ...frame, inlinedAt }));
      const code = new FunctionBuilder(location);
      code.emit({ kind: 'native', name: NATIVE, dests: [], args: [] });
      code.terminate({ kind: 'return', values: [] });
      const fn = code.finish({ name, linkage: 'internal', location, parameters: [], results: [] });
      this.known.set(key, new Routine(fn, this.process.image));
    }
    return this.known.get(key) as Routine;
  }
}

/** Types of elements and the like are told apart by their functions. */
const functionIds = new WeakMap<object, number>();
let functionCount = 0;

function keyOf(inputs: unknown): string {
  return JSON.stringify(inputs, (_, value: unknown) => {
    if (typeof value === 'bigint' || typeof value === 'number') return Object.is(value, -0) ? '-0' : `${value}`;
    if (typeof value !== 'function') return value;
    if (!functionIds.has(value)) functionIds.set(value, functionCount++);
    return functionIds.get(value);
  });
}

/**
 * @param waits is for a call whose result goes to the host.
 * @param inputs are all that the task was made from.
 */
export function* runOnStream(api: ApiCall, handle: bigint, task: Task, waits = false, inputs?: object): Blocking {
  const stream = api.stream(handle);
  if (waits) api.captures.checkWait(api, stream);
  const job: Job = { api, task };
  const routine = api.process.stateOf(Routines).of(api);
  const key = task.isPure && inputs ? keyOf([api.name, routine.fn.location, inputs]) : undefined;
  const copy = { routine, args: [], usesValues: true, key, ...job };
  yield* api.submit(stream, operationOf(api, 'cudaGraphNodeTypeKernel', { name: `the ${api.name}`, copy }));
  if (waits) yield stream.queue.last as Work;
}

export function forEachMember(count: number, task: Task): Task {
  const all: Task = (memory) => {
    for (memory.member = 0; memory.member < count; memory.member++) task(memory);
  };
  return task.isPure ? pure(all) : all;
}
