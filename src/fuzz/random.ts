import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Neighbouring states start out alike. */
const WARM_UP = 24;

/** Tell apart the uses of one seed and number. */
export const STREAM = { search: 0, sparse: 1, program: 2, plan: 3 };

/** The random numbers of one run. They depend on nothing but the campaign's seed and the run's number. */
export class Random {
  generator!: RandomGenerator;

  constructor(
    private readonly seed: number,
    run: number,
    private readonly stream: number,
  ) {
    this.restart(run);
  }

  /** Goes on with the numbers of another run. */
  restart(run: number): void {
    const { seed, stream } = this;
    this.generator = xoroshiro128plusFromState([seed | 0, run | 0, Math.floor(run / 2 ** 32) ^ 0x9e3779b9, stream]);
    for (let round = 0; round < WARM_UP; round++) this.generator.next();
  }

  /** Strictly between 0 and 1. */
  fraction(): number {
    return ((this.generator.next() >>> 0) + 0.5) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  chance(probability: number): boolean {
    return probability > 0 && this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** With a mean of 1. */
  exponential(): number {
    return -Math.log(this.fraction());
  }

  /** Every order of magnitude is as likely as any other, which suits a setting whose best value is unknown. */
  scale(least: number, most: number): number {
    return least * (most / least) ** this.fraction();
  }
}
