/*
 * Runs postponed launches on a machine of their own, which has copies of their memory at the same addresses. It has no
 * observers, since those have nothing to learn, and it may run in the middle of one of the program's instructions.
 */
import { Machine } from '../../machine.ts';
import type { Allocation } from '../../memory/global.ts';
import { RoundRobinScheduler } from '../../schedule/round-robin.ts';
import { Process } from '../process.ts';
import type { Postponed, Version } from './backlog.ts';

/** A launch that repeats another takes no steps, and counts as this many. */
const STEPS_PER_LAUNCH = 1000;

export class CatchUp {
  private readonly machine: Machine;
  private readonly process: Process;
  /** For each of the program's allocations, its copy and the version that this holds. */
  private readonly copies = new Map<Allocation, { readonly copy: Allocation; readonly version: Version }>();
  private next = 0;

  /** @param bytesOf gives a view of the program's memory as the arena has it. */
  constructor(
    { device, image, options, memory }: Process,
    private readonly launches: readonly Postponed[],
    private readonly bytesOf: (allocation: Allocation) => Uint8Array,
  ) {
    // A launch can only fault as the one that it follows did, and the run has survived that.
    this.machine = new Machine({ scheduler: new RoundRobinScheduler(), survives: () => true, screensFrom: 0 });
    this.process = new Process(this.machine, device, image.program, 0, 1, options);
    this.process.streams.mayHaveNonBlocking = false;
    this.process.memory.reserveIds(memory.table.entries.length);
  }

  /** Says whether it has ended. The program's memory then has the results, and until then it must not change. */
  advance(steps: number): boolean {
    const { machine, launches } = this;
    for (let end = machine.steps + steps; machine.steps < end; end -= STEPS_PER_LAUNCH) {
      const state = machine.run(end - machine.steps);
      if (state === 'paused') return false;
      if (state !== 'finished') throw new Error(`a postponed launch has failed: ${machine.findings.at(-1)?.message}`);
      if (this.next === launches.length) {
        this.finish();
        return true;
      }
      this.start(launches[this.next++]);
    }
    return false;
  }

  private start({ request, uses }: Postponed): void {
    const { streams } = this.process;
    for (const version of uses.keys()) this.load(version);
    streams.enqueue(streams.default, { name: request.kernel, launch: request });
  }

  private load(version: Version): void {
    const { memory } = this.process;
    const { allocation, initial } = version;
    const loaded = this.copies.get(allocation);
    if (loaded?.version === version) return;
    const { name, size, readOnly, id } = allocation;
    const copy = loaded?.copy ?? memory.allocate({ name, size, readOnly }, id);
    memory.bytes(copy).set(initial ?? this.bytesOf(allocation));
    this.copies.set(allocation, { copy, version });
  }

  private finish(): void {
    for (const [allocation, { copy, version }] of this.copies)
      if (version.isWritten && !version.initial) this.bytesOf(allocation).set(this.process.memory.bytes(copy));
    this.machine.dispose();
  }
}
