import { comparePositions, type WarpSplit } from '../../sim/index.ts';
import { laneBit, lanesOf, type Mask } from '../../support/masks.ts';
import type { ChoiceKind, TurnChoice } from '../../support/schedule.ts';
import { lanesBeside } from '../search/lanes.ts';

export type Draft = { agent: string; lanes?: Mask; steps: number } & { [Kind in TurnChoice]?: number[] };

/** The questions of one move. They get the given answers, and then zeros. */
export class ChoiceEnumerator {
  readonly turns: Draft[] = [];
  readonly blocks: number[] = [];
  private readonly answers: number[] = [];
  private readonly options: number[] = [];

  constructor(private readonly given: readonly number[]) {}

  get turn(): Draft {
    return this.turns[this.turns.length - 1];
  }

  /** Counts through all the ways of answering, like an odometer. */
  get following(): number[] | undefined {
    const last = this.answers.findLastIndex((answer, i) => answer + 1 < this.options[i]);
    return last < 0 ? undefined : [...this.answers.slice(0, last), this.answers[last] + 1];
  }

  choose(kind: ChoiceKind, options: number): number {
    // Lanes that are apart can still do all that they would have done by waiting for each other.
    const answer = kind === 'apart' ? 1 : this.ask(options);
    if (kind === 'block') this.blocks.push(answer);
    else this.turn[kind] = [...(this.turn[kind] ?? []), answer];
    return answer;
  }

  /** Any lanes that are ready at one instruction. The order of the parts is no part of a state, so it plays none here. */
  chooseLanes(ready: readonly WarpSplit[]): Mask {
    const lanes = this.turn.lanes ?? this.askForLanes(ready);
    this.turn.lanes = ready.length > 1 || lanes !== ready[0].lanes ? lanes : undefined;
    return lanes;
  }

  private askForLanes(ready: readonly WarpSplit[]): Mask {
    const groups = ready
      .filter((split) => ready.find((other) => comparePositions(other, split) === 0) === split)
      .map((split) => lanesBeside(split, ready))
      .sort((a, b) => Number(a - b));
    const candidates = lanesOf(groups[this.ask(groups.length)]);
    let lanes = 0n;
    for (const lane of candidates) {
      const isLastChance = lanes === 0n && lane === candidates.at(-1);
      if (this.ask(isLastChance ? 1 : 2) === 0) lanes |= laneBit(lane);
    }
    return lanes;
  }

  private ask(options: number): number {
    if (options === 1) return 0;
    const answer = this.given[this.answers.length] ?? 0;
    this.options.push(options);
    this.answers.push(answer);
    return answer;
  }
}
