import type { Mask } from '../../support/masks.ts';
import type { Warp } from '../device/warp.ts';
import type { ArenaView } from '../events/views.ts';
import type { Arena } from '../memory/arena.ts';
import { CALL, CONTROL, PARKED } from './control.ts';
import type { Frame } from './frame.ts';
import { type LaneSet, laneSetOf } from './lane-sets.ts';
import { type Call, type Position, splitAt, type WarpSplit } from './splits.ts';

/** The lanes that generated code has set aside in `innermost` and its callers. Until it returns, they are in no group. */
export function parkedSplits({ u32, i32 }: ArenaView, innermost: Call): WarpSplit[] {
  const splits: WarpSplit[] = [];
  let call = innermost;
  let depth = u32[CONTROL.depth >> 2];
  let base = u32[CONTROL.parkedBase >> 2];
  for (let i = u32[CONTROL.parkedCount >> 2] - 1; i >= 0; i--) {
    while (i < base) {
      base = u32[(CONTROL.calls + --depth * CALL.bytes + CALL.parkedBase) >> 2];
      call = (call.site as Position).call;
    }
    const entry = (CONTROL.parked + i * PARKED.bytes) >> 2;
    const { mask } = laneSetOf(i32[entry + (PARKED.mask >> 2)], i32[entry + (PARKED.mask >> 2) + 1]);
    splits.push(splitAt(mask, call, call.frame.routine.basicBlockStarts[i32[entry + (PARKED.basicBlock >> 2)]]));
  }
  return splits;
}

/** The lanes that are in generated code, or have just come out, as the control block describes them. */
export class RunningLanes {
  agent!: Warp;
  private innermost!: Call;
  /** How many of the calls that led to `innermost` generated code made by itself. */
  private depth = 0;

  constructor(private readonly arena: Arena) {}

  /** Hands a split to generated code, whose `run` clears the rest of the control block. */
  begin({ lanes, call }: WarpSplit): void {
    this.innermost = call;
    this.depth = 0;
    this.arena.u64[CONTROL.mask >> 3] = lanes;
  }

  /** For a warp that generated code has taken up by itself. */
  adopt(agent: Warp, call: Call): void {
    this.agent = agent;
    this.innermost = call;
    this.depth = 0;
  }

  get call(): Call {
    if (this.depth !== 0 || this.arena.i32[CONTROL.depth >> 2] !== 0) this.followCalls();
    return this.innermost;
  }

  get set(): LaneSet {
    const { i32 } = this.arena;
    return laneSetOf(i32[CONTROL.mask >> 2], i32[(CONTROL.mask >> 2) + 1]);
  }

  get mask(): Mask {
    return this.set.mask;
  }

  get lanes(): readonly number[] {
    return this.set.lanes;
  }

  private followCalls(): void {
    const { i32 } = this.arena;
    for (; this.depth > i32[CONTROL.leastDepth >> 2]; this.depth--)
      this.innermost = (this.innermost.site as Position).call;
    for (; this.depth < i32[CONTROL.depth >> 2]; this.depth++) {
      const site = { call: this.innermost, pc: i32[(CONTROL.calls + this.depth * CALL.bytes + CALL.pc) >> 2] };
      this.innermost = { frame: site.call.frame.calleeAt(site.pc) as Frame, site, depth: site.call.depth + 1 };
    }
    i32[CONTROL.leastDepth >> 2] = this.depth;
  }
}
