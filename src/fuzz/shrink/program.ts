import fc from 'fast-check';
import type { Prepared } from '../../runner/prepare.ts';
import type { Result, Verdict } from '../../runner/result.ts';
import { DEFAULT_SCHEDULE } from '../../support/schedule.ts';
import { causesIn, signatureOf } from '../signature.ts';
import { type Counterexample, record, replay, type SearchSettings, searcher, withBudgetOf } from '../trials.ts';

/** A program with its inputs, ready to run. */
export interface Built {
  readonly prepared: Prepared;
  /** The sources that were generated for it. */
  readonly files: Readonly<Record<string, string>>;
}

/** A suite's programs, or a scenario's inputs. */
export interface ProgramSource<Program> {
  readonly programs: fc.Arbitrary<Program>;
  build(program: Program): Promise<Built>;
  /** The same program in a form that is easier to read, if there is one. */
  spellOut?(program: Program): Promise<Built | undefined>;
}

/** In steps, so that shrinking ends the same way on every machine. */
const COST = { budget: 12_000_000, run: 1500, compile: 50_000 };
/** A smaller program needs a schedule of its own. It gets this many tries: the first round is quick, and does the most. */
const RETRIES = [0, 8, 40, 200];

/** One bug may end in several verdicts. A runtime explains the second kind in its own terms, so those are preferred. */
const GENERAL: readonly Verdict[] = ['race', 'uninitialized', 'bad-mask'];
const EXPLAINED: readonly Verdict[] = ['deadlock', 'protocol'];

export interface FailingProgram<Program> extends Built, Counterexample {
  readonly value: fc.Value<Program>;
}

class ProgramShrinker<Program> {
  private budget = COST.budget;

  constructor(
    private best: FailingProgram<Program>,
    private readonly programs: ProgramSource<Program>,
    private readonly settings: SearchSettings,
    private readonly signature?: string,
  ) {}

  async run(): Promise<FailingProgram<Program>> {
    for (const retries of RETRIES) {
      const tried = new Set<string>();
      while (await this.step(retries, tried));
      if (this.signature === undefined && GENERAL.includes(this.best.result.verdict)) {
        this.best = { ...this.best, ...this.counterexampleFor(this.best.prepared, EXPLAINED, 4 * retries) };
      }
      // A failure that needs no special schedule is not worth trading for one that needs a rare one.
      if (retries > RETRIES[0] && this.best.schedule === DEFAULT_SCHEDULE) break;
    }
    return (await this.spelledOut()) ?? this.best;
  }

  /** Its choice points differ, so it needs a schedule of its own too. */
  private async spelledOut(): Promise<FailingProgram<Program> | undefined> {
    const { value, result } = this.best;
    const built = await this.programs.spellOut?.(value.value);
    this.budget = COST.budget;
    const found = built && this.counterexampleFor(built.prepared, [result.verdict], Math.max(...RETRIES));
    return found && { ...built, ...found, value };
  }

  /** fast-check remembers which parts it has tried to shrink. A later change may free them, so it starts again too. */
  private *candidates(): Generator<fc.Value<Program>> {
    const { programs } = this.programs;
    const { value, context } = this.best.value;
    yield* programs.shrink(value, context);
    if (programs.canShrinkWithoutContext(value)) yield* programs.shrink(value, undefined);
  }

  private async step(retries: number, tried: Set<string>): Promise<boolean> {
    tried.add(fc.stringify(this.best.value.value));
    for (const value of this.candidates()) {
      if (this.budget <= 0) break;
      const text = fc.stringify(value.value);
      if (tried.has(text)) continue;
      tried.add(text);
      const built = await this.programs.build(value.value);
      if (Object.entries(built.files).some(([name, source]) => this.best.files[name] !== source))
        this.budget -= COST.compile;
      const found = this.counterexampleFor(built.prepared, [this.best.result.verdict, 'deadlock'], retries);
      if (!found) continue;
      this.best = { ...built, ...found, value };
      return true;
    }
    return false;
  }

  private counterexampleFor(
    prepared: Prepared,
    verdicts: readonly Verdict[],
    retries: number,
  ): Counterexample | undefined {
    const settings = withBudgetOf(this.best.result, this.settings);
    for (const schedule of new Set([DEFAULT_SCHEDULE, this.best.schedule])) {
      const result = replay(prepared, schedule, settings);
      if (this.accepts(result, verdicts)) return { schedule, result };
    }
    for (let run = 0; run < retries && this.budget > 0; run++) {
      const found = record(prepared, searcher(settings, run), settings);
      if (this.accepts(found.result, verdicts)) return found;
    }
    return undefined;
  }

  private accepts({ verdict, stats, findings }: Result, verdicts: readonly Verdict[]): boolean {
    this.budget -= COST.run + stats.warpInstructions;
    if (this.signature === undefined) return verdicts.includes(verdict);
    return causesIn(findings).some((finding) => signatureOf(finding) === this.signature);
  }
}

/** A smaller program that ends in the same verdict, a hang or a better explained verdict, under some schedule. */
export function shrinkProgram<Program>(
  found: FailingProgram<Program>,
  programs: ProgramSource<Program>,
  settings: SearchSettings,
  signature?: string,
): Promise<FailingProgram<Program>> {
  return new ProgramShrinker(found, programs, settings, signature).run();
}
