import {
  normalPair,
  normalQuantile,
  poissonQuantile,
  uniform,
  uniformDouble,
  uniformDoubleOf,
  uniformOf,
} from './distributions.ts';
import { type Bits, type Generator, xorwow } from './generators.ts';
import { forEachPoint } from './sobol.ts';

/** A pseudorandom generator, which takes a seed, or a quasirandom one. */
export type Algorithm = ((seed: bigint) => Generator) | 'sobol32' | 'sobol64';

export interface Distribution {
  /** A double takes two words of a pseudorandom generator. */
  readonly words: 1 | 2;
  readonly givesPairs?: boolean;
  fromBits(bits: Bits): number | number[];
  /** From a quasirandom fraction of one word or two. */
  fromPoint(high: number, low?: number): number;
}

/** Strictly between 0 and 1. */
const midpointOf = (word: number): number => (word + 0.5) * 2 ** -32;

export const RAW: Distribution = { words: 1, fromBits: (bits) => bits(), fromPoint: (high) => high };
export const UNIFORM: Distribution = { words: 1, fromBits: uniform, fromPoint: uniformOf };
export const UNIFORM_DOUBLE: Distribution = { words: 2, fromBits: uniformDouble, fromPoint: uniformDoubleOf };

/** @param shape turns a standard normal value into the result. */
export const normal = (isDouble: boolean, shape: (value: number) => number): Distribution => ({
  words: isDouble ? 2 : 1,
  givesPairs: true,
  fromBits: (bits) => normalPair(bits, isDouble ? uniformDouble : uniform).map(shape),
  fromPoint: (high) => shape(normalQuantile(midpointOf(high))),
});

export function poisson(mean: number): Distribution {
  const fromPoint = (word: number): number => poissonQuantile(mean, midpointOf(word));
  return { words: 1, fromBits: (bits) => fromPoint(bits()), fromPoint };
}

interface Settings {
  readonly algorithm: Algorithm;
  readonly seed: bigint;
  readonly offset: number;
  readonly dimensions: number;
}

/** The sequence of one generator with one set of settings. */
export class Source {
  readonly isQuasi: boolean;
  private generator?: Generator;
  private points = 0;

  constructor(readonly settings: Settings) {
    this.isQuasi = typeof settings.algorithm === 'string';
  }

  /** What a count of values must be a multiple of. */
  multipleFor({ givesPairs }: Distribution): number {
    const { algorithm, dimensions } = this.settings;
    return algorithm === xorwow && givesPairs ? 2 : dimensions;
  }

  /** Quasirandom values come a dimension at a time. */
  draw(count: number, distribution: Distribution): Float64Array {
    const { algorithm, seed, offset, dimensions } = this.settings;
    const values = new Float64Array(count);
    let filled = 0;
    if (typeof algorithm === 'string') {
      for (let dimension = 0; dimension < dimensions; dimension++) {
        forEachPoint(dimension, offset + this.points, count / dimensions, (high, low) => {
          values[filled++] = distribution.fromPoint(high, algorithm === 'sobol64' ? low : undefined);
        });
      }
      this.points += count / dimensions;
      return values;
    }
    if (!this.generator) {
      this.generator = algorithm(seed);
      for (let skipped = 0; skipped < offset; skipped++) this.generator.next(1)();
    }
    while (filled < count) {
      const drawn = distribution.fromBits(this.generator.next(distribution.words));
      if (typeof drawn === 'number') values[filled++] = drawn;
      else for (const value of drawn) values[filled++] = value;
    }
    return values;
  }
}
