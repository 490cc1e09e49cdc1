import type { AgentView } from '../sim/index.ts';
import type { Threads } from '../support/findings.ts';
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
    private readonly identity: Threads,
  ) {}

  static of(agent: AgentView, lanes: Mask): ThreadSet {
    return new ThreadSet(agent.name, agent.describe(), agent.identify(lanes)).addLanes(agent, lanes);
  }

  add(warp: number | string, lane: number): void {
    if (warp === this.first) this.lanes.add(lane);
    else if (this.others.size < MAX_WARPS) this.others.add(warp);
  }

  addLanes({ name }: AgentView, lanes: Mask): this {
    for (const lane of lanesOf(lanes)) this.add(name, lane);
    return this;
  }

  /** Counts the warps of another set among its others. */
  addWarpsOf({ first, others }: ThreadSet): this {
    for (const warp of [first, ...others]) if (warp !== this.first) this.add(warp, 0);
    return this;
  }

  /** The first warp and its lanes, as a note's `threads`. */
  identify(): Threads {
    return this.isWarp ? { ...this.identity, lanes: [...this.lanes].sort((a, b) => a - b) } : this.identity;
  }

  /** "Lanes 0-15 of warp 0 in block 0, and lanes of 3 other warps, read". `verb` is in the plural. */
  doing(verb: string): string {
    const { lanes, others, name, isWarp } = this;
    const who = capitalize(isWarp ? `${formatLanes(maskOf([...lanes]))} of ${name}` : name);
    if (others.size === 0) return `${who} ${lanes.size <= 1 ? verb.replace(/\w+/, '$&s') : verb}`;
    const count = counted(others.size, isWarp ? 'other warp' : 'other thread');
    return `${who}, and ${isWarp ? 'lanes of ' : ''}${others.size === MAX_WARPS ? 'at least ' : ''}${count}, ${verb}`;
  }

  private get isWarp(): boolean {
    return this.identity.warp !== undefined;
  }
}
