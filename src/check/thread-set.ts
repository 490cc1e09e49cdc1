import type { AgentView } from '../sim/index.ts';
import { formatLanes, lanesOf, type Mask, maskOf } from '../support/masks.ts';
import { capitalize, counted } from '../support/text.ts';

/** Warps past this many are not counted. */
const MAX_WARPS = 100_000;

/** The threads that did one thing: the lanes of the first warp that was seen to, and a count of the others. */
export class ThreadSet {
  private readonly lanes = new Set<number>();
  private readonly others = new Set<number | string>();

  /**
   * @param first tells the first warp from the others.
   * @param name is that warp's, or a host thread's.
   */
  constructor(
    private readonly first: number | string,
    private readonly name: string,
    private readonly hasLanes = true,
  ) {}

  static of(warp: AgentView, lanes: Mask): ThreadSet {
    return new ThreadSet(warp.name, warp.describe()).addLanes(warp, lanes);
  }

  add(warp: number | string, lane: number): void {
    if (warp === this.first) this.lanes.add(lane);
    else if (this.others.size < MAX_WARPS) this.others.add(warp);
  }

  addLanes({ name }: AgentView, lanes: Mask): this {
    for (const lane of lanesOf(lanes)) this.add(name, lane);
    return this;
  }

  /** "Lanes 0-15 of warp 0 in block 0, and lanes of 3 other warps, read". `verb` is in the plural. */
  doing(verb: string): string {
    const { lanes, others, name, hasLanes } = this;
    const who = capitalize(hasLanes ? `${formatLanes(maskOf([...lanes]))} of ${name}` : name);
    if (others.size === 0) return `${who} ${lanes.size === 1 ? verb.replace(/\w+/, '$&s') : verb}`;
    const count = counted(others.size, hasLanes ? 'other warp' : 'other thread');
    return `${who}, and ${hasLanes ? 'lanes of ' : ''}${others.size === MAX_WARPS ? 'at least ' : ''}${count}, ${verb}`;
  }
}
