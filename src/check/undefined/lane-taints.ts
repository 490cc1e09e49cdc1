import { MAX_LANES } from '../../sim/index.ts';
import { type LaneWords, wordsOf } from '../../support/masks.ts';
import type { Taint } from './taint.ts';

const NO_TAINTS: readonly Taint[] = [];

/** Alike taints differ only in where they came from, so one can stand for all in a rule that reads no values. */
const areAlike = (a: Taint, b: Taint): boolean =>
  a === b || (a.bits === b.bits && a.copied === b.copied && a.origin.kind === b.origin.kind);

/**
 * The taints of one register, in at least one lane. It never changes, so registers can share it. Where its taints are
 * alike, as they mostly are, to pass them on takes no step for each lane.
 */
export class LaneTaints implements LaneWords {
  /**
   * @param byLane counts only in its lanes. It is empty if all have the model itself.
   * @param model is given if the taints are alike. It then has their bits, and `byLane` only their origins.
   */
  private constructor(
    readonly low: number,
    readonly high: number,
    private readonly byLane: readonly Taint[],
    readonly model: Taint | undefined,
  ) {}

  /** `taints` has an entry for each of `lanes`. */
  static of(lanes: readonly number[], taints: readonly (Taint | undefined)[]): LaneTaints | undefined {
    let [low, high] = [0, 0];
    let byLane: Taint[] | undefined;
    let first: Taint | undefined;
    let isUniform = true;
    for (let i = 0; i < lanes.length; i++) {
      const taint = taints[i];
      if (!taint) continue;
      first ??= taint;
      isUniform &&= areAlike(first, taint);
      byLane ??= new Array(lanes[lanes.length - 1] + 1);
      byLane[lanes[i]] = taint;
      if (lanes[i] < 32) low |= 1 << lanes[i];
      else high |= 1 << lanes[i];
    }
    return byLane && new LaneTaints(low, high, byLane, isUniform ? first : undefined);
  }

  static everywhere(lanes: readonly number[], taint: Taint): LaneTaints {
    const { low, high } = wordsOf(lanes);
    return new LaneTaints(low, high, NO_TAINTS, taint);
  }

  /** The two have no lane in common. */
  static union(a: LaneTaints | undefined, b: LaneTaints | undefined): LaneTaints | undefined {
    if (!a || !b) return a ?? b;
    const model = a.model && b.model && areAlike(a.model, b.model) ? a.model : undefined;
    const high = a.high | b.high;
    const byLane: Taint[] = new Array(high === 0 ? 32 : MAX_LANES);
    for (let lane = 0; lane < byLane.length; lane++) {
      const owner = a.has(lane) ? a : b;
      byLane[lane] = (model ? owner.sourceOf(lane) : owner.get(lane)) as Taint;
    }
    return new LaneTaints(a.low | b.low, high, byLane, model);
  }

  has(lane: number): boolean {
    return lane < MAX_LANES && ((lane < 32 ? this.low : this.high) & (1 << lane)) !== 0;
  }

  meets({ low, high }: LaneWords): boolean {
    return ((this.low & low) | (this.high & high)) !== 0;
  }

  get(lane: number): Taint | undefined {
    if (!this.has(lane)) return undefined;
    const { model } = this;
    const taint = this.sourceOf(lane);
    return !model || model === taint ? taint : { bits: model.bits, origin: taint.origin, copied: model.copied };
  }

  /** Those in some of the lanes. */
  within(low: number, high: number): LaneTaints | undefined {
    if (((this.low & ~low) | (this.high & ~high)) === 0) return this;
    if (((this.low & low) | (this.high & high)) === 0) return undefined;
    return new LaneTaints(this.low & low, this.high & high, this.byLane, this.model);
  }

  /** Taints that are alike to `model`, from the same origins as these, which must be alike. */
  like(model: Taint): LaneTaints {
    return areAlike(model, this.model as Taint) ? this : new LaneTaints(this.low, this.high, this.byLane, model);
  }

  *[Symbol.iterator](): Iterator<[number, Taint]> {
    for (let lane = 0; lane < MAX_LANES; lane++) {
      const taint = this.get(lane);
      if (taint) yield [lane, taint];
    }
  }

  /** A taint with the lane's origin. */
  private sourceOf(lane: number): Taint {
    return lane < this.byLane.length ? this.byLane[lane] : (this.model as Taint);
  }
}
