import type { FindingKind } from './findings.ts';

/** A fault that can be linked into a correct runtime, to teach it or to see whether a search finds it. */
export interface KnownBug {
  readonly name: string;
  readonly suite: 'rpc' | 'openmp' | 'collectives';
  /** What its own scenario ends in. Another program or schedule may fail in another way. */
  readonly verdict: FindingKind;
  readonly summary: string;
  /** Where it was reported or fixed. */
  readonly source: string;
  /** What it takes to show. */
  readonly trigger: string;
  /** The device code that it replaces. A runtime looks up any change to its host code by the bug's name. */
  readonly override?: DeviceOverride;
}

/** What `file` exports replaces the definitions of the same names in `targets`. Paths start below src/. */
export interface DeviceOverride {
  readonly file: string;
  readonly targets: readonly string[];
}
