import fc from 'fast-check';
import { type Prepared, rebind } from '../runner/prepare.ts';
import {
  type InputRange,
  type InputSpecs,
  type InputValues,
  inputsIn,
  isRange,
  largestValues,
  lastStep,
  lengthOf,
  substituteInputs,
  valueAt,
} from '../scenario/format/ranges.ts';
import { scenarioSchema } from '../scenario/format/schema.ts';
import { check } from '../scenario/format/validate.ts';
import { InputError } from '../support/errors.ts';
import { describeInputs } from '../support/schedule.ts';
import { Random, STREAM } from './random.ts';
import type { Built, ProgramSource } from './shrink/program.ts';

/** One draw in so many is from near the ends of its range. */
const BIAS = 3;

/** For each range, how many steps each of its values is from the one nearest to zero. A list is as long as it can be. */
export type Draw = Readonly<Record<string, readonly number[]>>;

const stepsToZero = (range: InputRange): number =>
  Math.min(Math.max(0, Math.round(-range.min / range.step)), lastStep(range));

/** The top of each range, which `run` uses; the values nearest to zero; and the bottom. Chance may never hit them. */
const FIRST_DRAWS = [lastStep, stepsToZero, (): number => 0];

/** Draws and shrinks the values of a scenario's ranges. The program is compiled once. */
export class InputSource implements ProgramSource<Draw> {
  readonly programs: fc.Arbitrary<Draw>;
  private readonly specs: InputSpecs;
  private readonly ranges: readonly (readonly [string, InputRange])[];

  constructor(private readonly prepared: Prepared) {
    this.specs = inputsIn(prepared.scenario.written);
    this.ranges = Object.entries(this.specs).flatMap(([name, spec]) => (isRange(spec) ? [[name, spec] as const] : []));
    const largest = largestValues(this.specs);
    const arbitraries = this.ranges.map(([name, range]) => {
      const zero = stepsToZero(range);
      const length = lengthOf(range, largest);
      return [
        name,
        fc.array(fc.integer({ min: 0 - zero, max: lastStep(range) - zero }), { minLength: length, maxLength: length }),
      ];
    });
    this.programs = fc.record<Draw>(Object.fromEntries(arbitraries));
  }

  draw(seed: number, number: number): fc.Value<Draw> {
    const stepsOf = FIRST_DRAWS[number];
    if (!stepsOf)
      return this.programs.generate(new fc.Random(new Random(seed, number, STREAM.program).generator), BIAS);
    const largest = largestValues(this.specs);
    const values = this.ranges.map(([name, range]) => [
      name,
      Array(lengthOf(range, largest)).fill(stepsOf(range) - stepsToZero(range)),
    ]);
    return new fc.Value(Object.fromEntries(values), undefined);
  }

  async build(draw: Draw): Promise<Built> {
    const { prepared } = this;
    const values = this.valuesOf(draw);
    const written = { ...prepared.scenario.written, inputs: values };
    const { place } = prepared.scenario;
    try {
      const { launch, buffers, globals, argv, expect } = check(
        scenarioSchema,
        substituteInputs(written, place),
        place,
        'a scenario',
      );
      const spec = { ...prepared.scenario.spec, launch, buffers, globals, argv, expect };
      return {
        prepared: { ...prepared, ...rebind(prepared, { ...prepared.scenario, written, spec }, prepared.device) },
        files: {},
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`with ${describeInputs(values)}: ${error.message}`, error.location, error.hint);
    }
  }

  private valuesOf(draw: Draw): InputValues {
    const values = { ...largestValues(this.specs) };
    const listOf = (name: string, range: InputRange): number[] =>
      draw[name].map((steps) => valueAt(range, stepsToZero(range) + steps));
    for (const [name, range] of this.ranges) if (range.length === undefined) [values[name]] = listOf(name, range);
    for (const [name, range] of this.ranges) {
      if (range.length !== undefined) values[name] = listOf(name, range).slice(0, lengthOf(range, values));
    }
    return values;
  }
}
