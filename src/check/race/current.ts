import { SCOPE, type WarpState } from '../../sim/index.ts';
import { isAtomic, isWrite, scopeIn, TAG } from './records.ts';
import { KIND } from './shadow.ts';

/** The access that is being checked, apart from its lanes and their addresses. One object serves for all in turn. */
export class CurrentAccess {
  warp!: WarpState;
  tag = 0;
  kind: KIND = KIND.read;
  time = 0;
  /** What is older than this happens before the access, or was done by an earlier block that had the shared memory. */
  horizon = 0;
  /** What is older than this can race with nothing that is yet to come, so its records need not be kept. */
  deadBefore = 0;
  /** When the block last met at a barrier that orders this memory. */
  barrier = 0;
  /** For shared memory, its first slot in the shadow and its physical address. Both are 0 for global memory. */
  sharedSlot = 0;
  sharedStart = 0;
  sharedBytes = 0;
  /** Atomics with the same key cannot conflict. 0 is no key. */
  scopeKey = 0;
  /** Accesses with the same key, by threads that are far enough apart, can stand in for each other. 0 is no key. */
  saturationKey = 0;
  /** Whether its kernel can order some of a word's readers before a write and leave out others, as with flags. */
  ordersSelectively = false;
  /** Whether a lane of the warp holds something that may be a lock. */
  holdsLock = false;
  /** Whether its last conflict stands for those of its other lanes, which could only add their names to the report. */
  standsForOtherLanes = false;
  /** Whether it is a store in which every lane puts the same value at the same address. */
  storesOneValue = false;

  setIsolated(isIsolated: boolean | undefined): void {
    if (this.sharedSlot === 0) this.deadBefore = isIsolated ? this.warp.block.launch.horizon : 0;
  }

  /** After the other fields are set. */
  setTag(tag: number): void {
    this.tag = tag;
    this.storesOneValue = false;
    const { launch, first } = this.warp.block;
    const isShared = this.sharedSlot !== 0;
    const phase = this.ordersSelectively ? 0 : isShared ? this.barrier : launch.started;
    if (!isAtomic(tag)) {
      this.kind = isWrite(tag) ? KIND.write : KIND.read;
      this.scopeKey = 0;
      this.saturationKey = (tag & TAG.flags) === TAG.read ? phase : 0;
      return;
    }
    const scope = scopeIn(tag);
    this.kind = KIND.atomic;
    if (scope < SCOPE.block) this.scopeKey = 0;
    else if (isShared || scope === SCOPE.system || !launch.view)
      this.scopeKey = Number(isShared || scope === SCOPE.system);
    else this.scopeKey = scope === SCOPE.device ? 1 + launch.device : ~first;
    const isPlainUpdate = (tag & (TAG.read | TAG.unchanged | TAG.idiom)) === 0;
    this.saturationKey = isPlainUpdate && (isShared ? scope >= SCOPE.block : scope === SCOPE.device) ? -phase : 0;
  }
}
