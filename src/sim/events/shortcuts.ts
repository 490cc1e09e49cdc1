import type { LaunchView } from './views.ts';

/** What generated code has found out about an access, which may spare an observer work. Each is unset when in doubt. */
export interface AccessFacts {
  /** It is a load of memory that nothing can write while the launch runs. */
  readonly isReadOnly: boolean;
  /** Every access to the memory that is not the launch's own happens before its start or after its end. */
  readonly isIsolated: boolean;
  /** It is an atomic update, and all other accesses to the memory while the launch runs are too, in the device's scope. */
  readonly isOnlyUpdated?: boolean;
  /** It touches no word that has a watchpoint. */
  readonly isUnwatched: boolean;
}

/** What the screened blocks of a launch did, in their warps' clocks. */
export interface ScreenedBlocks {
  blocks: number;
  clocks: number;
  longestWarp: number;
}

/** An observer's say in the shortcuts that isolated launches allow. See process/isolation.ts, process/repeats/ and screening/. */
export interface ShortcutEvents {
  /** Set if its batches may leave out what touches no watchpoint and is private, or is memory that the launch finds read-only. */
  readonly ignoresReadOnly?: boolean;
  /** Set if it hears of screened blocks too. They may be undone, so it must keep nothing of them that `copyOfMemory` leaves out. */
  readonly screens?: boolean;
  /** Whether it must hear of this running launch's next block, which is then not screened. */
  readonly needsBlocks?: (launch: LaunchView) => boolean;
  /** In place of all the events of a launch's screened blocks, just before its end. */
  readonly blocksScreened?: (launch: LaunchView, blocks: Readonly<ScreenedBlocks>) => void;
  /** Whether it has heard of another's access that does not happen before the start of this running launch. */
  readonly hasUnordered?: (launch: LaunchView) => boolean;
  /** The same for work that is about to start, by its token in `precede` events. */
  readonly hasUnorderedBefore?: (work: object) => boolean;
  /**
   * Whether work must run, though its results are known: a fill, or a launch that would do just what an earlier one did.
   * It `isDear` if postponed launches would have to run first.
   */
  readonly needsRun?: (earlier?: LaunchView, isDear?: boolean) => boolean;
  /** A count that goes up whenever what it finds may depend on the values that a launch computes, and not just on its accesses. */
  readonly valueJudgements?: () => number;
  /** In place of all the events of a launch that has not run, since it would have made the same accesses as this one. */
  readonly launchRepeat?: (earlier: LaunchView) => void;
  /** Equal whenever what it keeps about these bytes is, if that can change what it finds in a launch. Empty if it keeps nothing. */
  readonly keyOfMemory?: (start: number, bytes: number) => string;
  /** Whether it knows that none of these bytes has been written. Its key for them is then not empty until all have been. */
  readonly isUnwritten?: (start: number, bytes: number) => boolean;
  /**
   * Gives the function that puts what it now keeps about these bytes in place for as many bytes, there or elsewhere. Unless
   * its key is empty, that replaces whole lines, so the target must lie in its lines as these do.
   */
  readonly copyOfMemory?: (start: number, bytes: number) => (target: number) => void;
}

export const noShortcutEvents = (): Record<Exclude<keyof ShortcutEvents, 'ignoresReadOnly' | 'screens'>, never[]> => ({
  needsBlocks: [],
  blocksScreened: [],
  hasUnordered: [],
  hasUnorderedBefore: [],
  needsRun: [],
  valueJudgements: [],
  launchRepeat: [],
  keyOfMemory: [],
  isUnwritten: [],
  copyOfMemory: [],
});
