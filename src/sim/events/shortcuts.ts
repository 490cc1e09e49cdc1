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

/** An observer's say in the shortcuts that isolated launches allow. See process/isolation.ts and process/repeats/. */
export interface ShortcutEvents {
  /** Set if its batches may leave out what touches no watchpoint and is private, or is memory that the launch finds read-only. */
  readonly ignoresReadOnly?: boolean;
  /** Whether it has heard of another's access that does not happen before the start of this running launch. */
  readonly hasUnordered?: (launch: LaunchView) => boolean;
  /** The same for work that is about to start, by its token in `precede` events. */
  readonly hasUnorderedBefore?: (work: object) => boolean;
  /** Whether work must run, though its results are known: a fill, or a launch that would do just what an earlier one did. */
  readonly needsRun?: (earlier?: LaunchView) => boolean;
  /** In place of all the events of a launch that has not run, since it would have repeated this one. */
  readonly launchRepeat?: (earlier: LaunchView) => void;
  /** Equal whenever what it keeps about these bytes is, if that can change what it finds in a launch. Empty if it keeps nothing. */
  readonly keyOfMemory?: (start: number, bytes: number) => string;
  /** Gives the function that puts all that in place for as many bytes elsewhere. Unless its key is empty, both own whole lines. */
  readonly copyOfMemory?: (start: number, bytes: number) => (target: number) => void;
}

export const noShortcutEvents = (): Record<Exclude<keyof ShortcutEvents, 'ignoresReadOnly'>, never[]> => ({
  hasUnordered: [],
  hasUnorderedBefore: [],
  needsRun: [],
  launchRepeat: [],
  keyOfMemory: [],
  copyOfMemory: [],
});
