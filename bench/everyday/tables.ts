import { geometricMean, median, printTable } from '../support/figures.ts';
import type { Measurement } from '../support/process.ts';
import { EVERYDAY, HOST_ONLY, native, type Program, simulated } from './programs.ts';

const BASIC = ['--checks', 'basic', '--no-timing'];
const MEBIBYTE = 2 ** 20;
const MEMORY_ALLOWED = { factor: 4, mebibytes: 300 };

export interface Method {
  readonly clock: 'wallSeconds' | 'cpuSeconds';
  /** Each figure is the median of this many runs. */
  readonly repeats: number;
}

/** Measures whole programs against their native builds. A run that two tables need is made once. */
export class ProgramTables {
  private readonly known = new Map<string, Measurement[]>();

  constructor(
    private readonly programs: readonly Program[],
    private readonly method: Method,
  ) {}

  defaultOptions(): void {
    this.printRatios(['Default options', 'ThreadSanitizer'], (program) => [
      this.runsOf(program, 'default', () => simulated(program)),
      this.runsOf(program, 'sanitizer', () => native(program, '-fsanitize=thread')),
    ]);
  }

  basicChecks(): void {
    this.printRatios([`\`${BASIC.join(' ')}\``], (program) => [
      this.runsOf(program, 'basic', () => simulated(program, BASIC)),
    ]);
  }

  hostOnly(): void {
    const base = this.secondsOf(this.nativeRuns(HOST_ONLY));
    const seconds = this.secondsOf(this.runsOf(HOST_ONLY, 'default', () => simulated(HOST_ONLY)));
    printTable(
      ['Host code alone', 'Native, seconds', 'Default options, times native'],
      [[HOST_ONLY.name, base, seconds / base]],
    );
  }

  memory(): void {
    const rows = this.programs.map((program) => {
      const own = this.nativeRuns(program)[0].peakMebibytes + program.deviceBytes / MEBIBYTE;
      const peak = median(this.runsOf(program, 'default', () => simulated(program)).map((run) => run.peakMebibytes));
      return [program.name, own, peak, MEMORY_ALLOWED.factor * own + MEMORY_ALLOWED.mebibytes];
    });
    printTable(['MiB', "The program's own", 'Peak with default options', 'Target'], rows);
  }

  scaling(): void {
    const rows = this.programs.flatMap((program) => {
      const { name, linear } = program;
      if (!linear) return [];
      const [small, large] = [linear, 10 * linear].map((size) =>
        this.secondsOf(this.runsOf(program, `size ${size}`, () => simulated(program, [], size))),
      );
      return [[name, linear.toLocaleString('en-US'), small, large, large / small]];
    });
    printTable(['Default options', 'Size', 'Seconds', 'At ten times the size', 'Ratio'], rows);
  }

  private printRatios(columns: readonly string[], runs: (program: Program) => Measurement[][]): void {
    const rows = this.programs.map((program) => {
      const base = this.secondsOf(this.nativeRuns(program));
      return { program, base, ratios: runs(program).map((some) => this.secondsOf(some) / base) };
    });
    const section = (title: string, some: typeof rows): (string | number)[][] => [
      ...some.map(({ program, base, ratios }) => [program.name, base, ...ratios]),
      ...(some.length > 1
        ? [[title, '', ...columns.map((_, i) => geometricMean(some.map(({ ratios }) => ratios[i])))]]
        : []),
    ];
    const everyday = rows.filter(({ program }) => EVERYDAY.includes(program));
    const others = rows.filter((row) => !everyday.includes(row));
    printTable(
      ['Times one native core', 'Native, seconds', ...columns],
      [...section('Geometric mean', everyday), ...section('Geometric mean of the others', others)],
    );
  }

  private nativeRuns(program: Program): Measurement[] {
    // These are short, so one would be mostly noise.
    return this.runsOf(program, 'native', () => native(program), Math.max(this.method.repeats, 5));
  }

  private runsOf({ name }: Program, kind: string, run: () => Measurement, count = this.method.repeats): Measurement[] {
    const runs = this.known.get(`${name} ${kind}`) ?? Array.from({ length: count }, run);
    this.known.set(`${name} ${kind}`, runs);
    return runs;
  }

  private secondsOf(runs: readonly Measurement[]): number {
    return median(runs.map((run) => run[this.method.clock]));
  }
}
