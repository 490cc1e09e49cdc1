// A race as data. reporter.ts gathers it, and messages.ts puts it into words.

import type { HostCodeView, LaunchState, Origin } from '../../sim/index.ts';
import type { MemoryRange } from '../../support/findings.ts';
import type { Site } from '../sites.ts';
import type { BenignReason } from './classifier.ts';
import type { Gap } from './conflict.ts';
import type { StreamCause } from './streams.ts';

/** One of the two accesses. A host agent's has no site. */
export interface RaceSide {
  readonly tag: number;
  readonly site?: Site;
  readonly serial: number;
  readonly launch: LaunchState;
}

/** The pair of accesses that a finding shows. */
export interface Race {
  readonly later: RaceSide;
  readonly earlier: RaceSide;
  /** "scratch[3]", and the same as data. */
  readonly place: string;
  readonly memory?: MemoryRange;
  /** The narrowest scope that holds both threads. */
  readonly distance: number;
  readonly gap?: Gap;
  /** Set if the two are work on different streams of one process. */
  readonly streams?: StreamCause;
}

/** What is known of a finding from all of its pairs, and from the other findings. */
export interface RaceContext {
  readonly benign?: BenignReason;
  /** One instruction writes a word in several threads. */
  readonly hasManyWriters: boolean;
  /** One of its lines also races with another warp of the block. */
  readonly needsBarrier: boolean;
}

/** Where a launch, a copy or a callback was queued. A host thread has none. */
export const originOf = ({ view, agent }: LaunchState): Origin | undefined =>
  (view ?? (agent as { request?: { origin?: Origin } })).request?.origin;

/** Whether the OpenMP runtime started this host thread, or queued this launch or copy. */
export function isOpenMp(launch: LaunchState): boolean {
  const entry = (launch.agent as Partial<HostCodeView>).request?.routine?.fn.location;
  const locations = originOf(launch)?.stack ?? (entry ? [entry] : []);
  return locations.some(({ file, library }) => library && file.includes('/runtime/openmp/'));
}

export const rankOf = ({ view, agent }: LaunchState): number =>
  (view?.gpu ?? (agent as Partial<HostCodeView>)).process?.rank ?? (agent as { rank?: number }).rank ?? 0;
