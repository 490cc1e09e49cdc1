import { accessesMemory, effectsOf } from '../../isa/effects.ts';
import { type CodeAgent, comparePositions, instructionAt, type WarpSplit } from '../../sim/index.ts';
import { laneBit, lanesOf, type Mask } from '../../support/masks.ts';
import type { ChoiceKind, TurnChoice } from '../../support/schedule.ts';
import { lanesBeside } from '../search/lanes.ts';
import { likeLanes } from './symmetry.ts';

export type DraftTurn = { agent: string; lanes?: Mask; steps: number } & { [Kind in TurnChoice]?: number[] };

/** Which ways for a warp's lanes to move are tried, under independent scheduling. */
export interface LaneRules {
  /** If not, lanes that are at one instruction move together. */
  readonly splitsLanes: boolean;
  /** Lanes access memory one at a time, since an access by several is the same as theirs in some order. */
  readonly isReduced: boolean;
  readonly usesSymmetry: boolean;
}

/** The choices of one move. They get the given answers, and then zeros. */
export class ChoiceEnumerator {
  readonly turns: DraftTurn[] = [];
  readonly blocks: number[] = [];
  /** The lanes that are like those which were chosen. */
  represented: Mask = 0n;
  /** Those that have just read the active mask together. The next lanes to be chosen are among them. */
  maskReaders?: Mask;
  private readonly answers: number[] = [];
  private readonly options: number[] = [];

  constructor(
    private readonly given: readonly number[],
    private readonly rules: LaneRules,
  ) {}

  get turn(): DraftTurn {
    return this.turns[this.turns.length - 1];
  }

  /** Counts through all the ways of answering, like an odometer. */
  get following(): number[] | undefined {
    const last = this.answers.findLastIndex((answer, i) => answer + 1 < this.options[i]);
    return last < 0 ? undefined : [...this.answers.slice(0, last), this.answers[last] + 1];
  }

  choose(kind: ChoiceKind | TurnChoice, options: number): number {
    // Lanes that are apart can still do all that they would have done by waiting for each other.
    const answer = kind === 'apart' ? 1 : this.ask(options);
    if (kind === 'block') this.blocks.push(answer);
    else this.turn[kind] = [...(this.turn[kind] ?? []), answer];
    return answer;
  }

  /** Lanes that are ready at one instruction. The order of the groups is no part of a state, so it plays none here. */
  chooseLanes(ready: readonly WarpSplit[], agent: CodeAgent): Mask {
    const lanes = this.turn.lanes ?? this.askForLanes(ready, agent);
    this.turn.lanes = ready.length > 1 || lanes !== ready[0].lanes ? lanes : undefined;
    return lanes;
  }

  private askForLanes(ready: readonly WarpSplit[], agent: CodeAgent): Mask {
    const { splitsLanes, isReduced, usesSymmetry } = this.rules;
    const { maskReaders: allowed = -1n } = this;
    this.maskReaders = undefined;
    const places = ready
      .filter((split) => ready.find((other) => comparePositions(other, split) === 0) === split)
      .map((split) => ({ split, lanes: lanesBeside(split, ready) & allowed }))
      .filter(({ lanes }) => lanes !== 0n)
      .sort((a, b) => Number(a.lanes - b.lanes));
    const { split, lanes } = places[this.ask(places.length)];
    const instruction = instructionAt(split);
    if (!splitsLanes || (isReduced && (this.turn.steps === 0 || effectsOf(instruction).waitsFor === 'block')))
      return lanes;
    if (!isReduced || !accessesMemory(instruction)) {
      const some = this.askForSubset(lanesOf(lanes));
      if (isReduced && instruction.kind === 'activemask') this.maskReaders = some;
      return some;
    }
    const sets = usesSymmetry ? likeLanes(agent, split, lanes) : lanesOf(lanes).map(laneBit);
    this.represented = sets[this.ask(sets.length)];
    return this.represented & -this.represented;
  }

  private askForSubset(candidates: readonly number[]): Mask {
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
