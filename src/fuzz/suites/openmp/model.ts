import type { Enclosure, Nest, Step } from './nest.ts';

interface Icvs {
  threads: number;
  level: number;
  activeLevel: number;
  levels: number;
  schedule: number;
  chunk: number;
}

export interface Outcome {
  readonly seen: readonly number[];
  readonly totals: readonly number[];
}

const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** One team, run a step at a time on plain objects. It shares no code with the runtime. */
class Team {
  readonly seen: number[];
  readonly totals = [0, 0];
  private readonly icvs: Icvs = { threads: 0, level: 0, activeLevel: 0, levels: 1, schedule: 1, chunk: 1 };
  private readonly stacks: Icvs[][];
  private readonly largest: number;
  private size = 1;
  private hasStates = false;

  constructor(private readonly nest: Nest) {
    const { threads, lanes, mode, body } = nest;
    this.seen = range(threads).fill(0);
    this.stacks = range(threads).map(() => []);
    this.largest = mode === 'spmd' ? threads : Math.max(1, threads - lanes);
    const initial = mode === 'spmd' ? range(threads) : [Math.floor((threads - 1) / lanes) * lanes];
    this.run([...body, { kind: 'record' }], initial, 'kernel');
  }

  private run(instructions: readonly Step[], threads: readonly number[], within: Enclosure): void {
    for (const instruction of instructions) {
      const { modulus = 1, remainder = 0 } = 'guard' in instruction && within !== 'kernel' ? instruction.guard : {};
      const chosen = threads.filter((thread) => thread % modulus === remainder);
      if (chosen.length > 0) this.take(instruction, chosen, within);
    }
  }

  private take(instruction: Step, threads: readonly number[], within: Enclosure): void {
    if (instruction.kind === 'parallel') this.fork(instruction, threads);
    else if (instruction.kind === 'shared') this.run(instruction.body, threads, within);
    else if (instruction.kind === 'loop' && within === 'region')
      this.totals[1] += sum(range(instruction.trips).map((i) => (i + 1) ** 2));
    for (const thread of threads) {
      if (instruction.kind === 'record') this.record(thread);
      else if (instruction.kind === 'set') this.set(thread, instruction.icv, instruction.value);
      else if (instruction.kind === 'task')
        this.inEnvironment(thread, 0, () => this.run(instruction.body, [thread], 'task'));
      else if (instruction.kind === 'shared') this.fold(thread, 2 * (thread + instruction.words));
      else if (instruction.kind === 'critical') this.totals[0]++;
      else if (instruction.kind === 'reduce' && within === 'region') this.fold(thread, sum(threads) + threads.length);
    }
  }

  private fork(
    { condition, threads: clause, body }: Extract<Step, { kind: 'parallel' }>,
    threads: readonly number[],
  ): void {
    const region = (members: readonly number[]): void => this.run([{ kind: 'record' }, ...body], members, 'region');
    if (!condition || this.hasStates || this.icvs.level > 0) {
      for (const thread of threads) this.inEnvironment(thread, 1, () => region([thread]));
      return;
    }
    const { mode, lanes } = this.nest;
    const wanted = Math.min(clause ?? (this.icvs.threads || Infinity), this.largest);
    const size = mode === 'spmd' ? wanted : Math.floor(wanted / lanes) * lanes;
    const isActive = mode === 'spmd' || size > 1;
    Object.assign(this.icvs, { level: 1, activeLevel: Number(isActive) });
    this.size = isActive ? size : 1;
    region(isActive ? range(size) : threads);
    if (isActive && mode === 'generic') for (const worker of range(size)) this.stacks[worker].pop();
    Object.assign(this.icvs, { level: 0, activeLevel: 0 });
    this.size = 1;
  }

  private inEnvironment(thread: number, deeper: number, body: () => void): void {
    const outer = this.icvsOf(thread);
    this.stacks[thread].push({ ...outer, level: outer.level + deeper });
    this.hasStates = true;
    body();
    this.stacks[thread].pop();
  }

  private icvsOf(thread: number): Icvs {
    return this.stacks[thread].at(-1) ?? this.icvs;
  }

  private set(thread: number, icv: 'threads' | 'levels' | 'schedule', value: number): void {
    if (this.hasStates && this.stacks[thread].length === 0) this.stacks[thread].push({ ...this.icvs });
    const changes = {
      threads: { threads: value },
      levels: { levels: Math.min(value % 3, 1) },
      schedule: { schedule: 1 + (value % 4), chunk: value % 5 },
    };
    Object.assign(this.icvsOf(thread), changes[icv]);
  }

  private record(thread: number): void {
    const { threads, level, activeLevel, levels, schedule, chunk } = this.icvsOf(thread);
    const [ancestor, size] = level === 0 ? [-1, -1] : activeLevel === 1 ? [thread, this.size] : [0, 1];
    const own = level === 1 ? [ancestor, this.size] : [0, 1];
    for (const value of [
      level,
      activeLevel,
      ...own,
      ancestor,
      size,
      threads || this.largest,
      levels,
      schedule,
      chunk,
    ]) {
      this.fold(thread, value);
    }
  }

  private fold(thread: number, value: number): void {
    this.seen[thread] = (Math.imul(this.seen[thread], 31) + value) >>> 0;
  }
}

/** What the buffers `seen` and `totals` must hold once the nest has run. */
export function expectedOf(nest: Nest): Outcome {
  const { seen, totals } = new Team(nest);
  return { seen: range(nest.teams).flatMap(() => seen), totals: totals.map((total) => (total * nest.teams) >>> 0) };
}
