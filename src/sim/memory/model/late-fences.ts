/*
 * A fence is no choice point, so it runs in one turn with the access before it. A `seq_cst` fence that wrongly follows a flag
 * would then always enter the total order before any reader's, and so do the work of one that comes before the flag. It may
 * therefore take its place in that order late: just before the next thing that its thread does.
 */
import type { Atomicity } from '../../../isa/instructions.ts';
import type { Digest } from '../../../support/digest.ts';
import { type Mask, maskOf } from '../../../support/masks.ts';
import type { CodeAgent } from '../../engine/code-agent.ts';
import { SCOPE } from '../happens-before/scopes.ts';
import type { WarpState } from '../happens-before/threads.ts';

/** With so many waiting, fences are on time. */
const MAX_WAITING = 32;
const SEVERAL = -1;

export interface Fence {
  readonly agent: CodeAgent;
  readonly warp: WarpState;
  readonly lanes: readonly number[];
  readonly atomic: Atomicity;
}

/** What a thread has done since its last release fence. */
interface Unfenced {
  /** That fence's. */
  scope: number;
  /** The one address that it has written, or read atomically. */
  address: number | undefined;
  /** It has made an atomic or volatile write, and has made one that followed something else. */
  hasSignalled: boolean;
  hasSignalledEarly: boolean;
}

export class LateFences {
  private waiting: Fence[] = [];
  /** By lane. */
  private readonly unfenced = new WeakMap<WarpState, Unfenced[]>();

  constructor(private readonly takeEffect: (fence: Fence) => void) {}

  noteAccess(warp: WarpState, lanes: readonly number[], addresses: Uint32Array, isSignal: boolean): void {
    const records = this.recordsOf(warp, lanes);
    for (const [i, lane] of lanes.entries()) {
      const since = records[warp.lockstep ? 0 : i];
      since.address = (since.address ?? addresses[lane]) === addresses[lane] ? addresses[lane] : SEVERAL;
      since.hasSignalled ||= isSignal;
      since.hasSignalledEarly ||= isSignal && since.address === SEVERAL;
    }
  }

  /** The lanes have met other threads, whose writes they may now pass on. */
  noteMeeting(warp: WarpState, lanes: readonly number[]): void {
    this.flushLanes(warp, lanes);
    for (const since of this.recordsOf(warp, lanes)) since.address = SEVERAL;
  }

  /** For each release fence. Says whether another thread could tell that it was late. */
  noteFence({ warp, lanes, atomic }: Fence): boolean {
    const scope = SCOPE[atomic.scope];
    let shows = false;
    for (const since of this.recordsOf(warp, lanes)) {
      shows ||= Boolean(since.hasSignalledEarly || (since.hasSignalled && since.scope < scope));
      since.scope = scope;
      since.address = undefined;
      since.hasSignalled = since.hasSignalledEarly = false;
    }
    return shows && this.waiting.length < MAX_WAITING;
  }

  add(fence: Fence): void {
    this.waiting.push(fence);
  }

  holds(agent: CodeAgent, lanes: Mask): boolean {
    return this.waiting.some((one) => one.agent === agent && (one.warp.lockstep || (maskOf(one.lanes) & lanes) !== 0n));
  }

  flushLanes(warp: WarpState, lanes: readonly number[]): void {
    if (this.waiting.length === 0) return;
    this.flush((one) => one.warp === warp && (warp.lockstep || one.lanes.some((lane) => lanes.includes(lane))));
  }

  flush(isDue: (fence: Fence) => boolean = () => true): void {
    if (this.waiting.length === 0) return;
    const due = this.waiting.filter(isDue);
    this.waiting = this.waiting.filter((one) => !due.includes(one));
    for (const fence of due) this.takeEffect(fence);
  }

  digest(digest: Digest): void {
    const names = this.waiting.map(({ agent, lanes, atomic }) => `${agent.name} ${lanes} ${atomic.scope}`);
    for (const name of names.sort()) digest.text(name);
  }

  private recordsOf(warp: WarpState, lanes: readonly number[]): Unfenced[] {
    const records = this.unfenced.get(warp) ?? [];
    if (records.length === 0) this.unfenced.set(warp, records);
    return (warp.lockstep ? [0] : lanes).map((lane) => {
      records[lane] ??= { scope: SCOPE.system, address: undefined, hasSignalled: false, hasSignalledEarly: false };
      return records[lane];
    });
  }
}
