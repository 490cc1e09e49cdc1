import { SCOPES } from '../../isa/instructions.ts';
import type { Finding, Note } from '../../support/findings.ts';
import type { PendingFinding } from '../finding-set.ts';
import type { Site } from '../sites.ts';
import { ThreadSet } from '../thread-set.ts';
import type { LaunchState } from './actors.ts';
import { roleOf } from './roles.ts';
import { isAtomic, isWrite } from './shadow.ts';
import { REACH } from './view.ts';

interface Advice {
  readonly reason: string;
  readonly hint: string;
}

const WARP_SYNC = 'Put a warp sync (__syncwarp) between the two accesses.';

/** Why a conflict is only a warning. */
const EXCUSES = {
  lockstep: {
    reason: 'Only lockstep execution orders them: under independent scheduling this is a race.',
    hint: WARP_SYNC,
  },
  exchanged: {
    reason: 'Only a shuffle or a vote comes between them, and those do not order memory.',
    hint: WARP_SYNC,
  },
  polled: {
    reason: 'It is a volatile flag that is polled in a loop, which works, but volatile is not atomic.',
    hint: 'Read and write the flag with atomics.',
  },
  sameValue: {
    reason: 'They write the same value, so their order makes no difference.',
    hint: 'Let one thread write it, or write it atomically.',
  },
};
export type Excuse = keyof typeof EXCUSES;

/** What nearly orders the two accesses, given the scope that holds both threads. */
const GAPS = {
  acquire: (scope: string): Advice => ({
    reason: `A flag comes between the accesses, but no acquire fence of ${scope} scope follows the read of it.`,
    hint: `Put a fence of ${scope} scope between reading the flag, or taking the lock, and the first access shown.`,
  }),
  lock: (scope: string): Advice => ({
    reason: `Both hold one lock, but one took it with no acquire fence of ${scope} scope, and might have come second.`,
    hint: `Put a fence of ${scope} scope between taking the lock and the second access shown.`,
  }),
  barrier: (): Advice => ({
    reason: 'A barrier comes between the accesses, but its flags leave out this memory.',
    hint: 'Give the barrier CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE.',
  }),
};
export type Gap = keyof typeof GAPS;

/** One of the two accesses. The host's have no site. */
export interface Party {
  readonly kind: number;
  readonly site?: Site;
  readonly reach: number;
  readonly serial: number;
  readonly grid: LaunchState;
}

export interface Race {
  readonly later: Party;
  readonly first: Party;
  /** The name of the first address at which they were seen to meet. */
  readonly place: string;
  readonly distance: number;
  readonly excuse?: Excuse;
  readonly gap?: Gap;
}

export function raceDraft(race: Race): PendingFinding {
  const { later, first, place, excuse } = race;
  const parties = [later, first];
  const threadSets = parties.map(({ serial, grid }) => {
    const launch = later.grid !== first.grid && grid.launch ? ` of ${grid.launch.kernelName}` : '';
    return new ThreadSet(serial, grid.describe(serial) + launch, grid.launch !== undefined);
  });
  const { reason, hint } = excuse ? EXCUSES[excuse] : diagnose(race);
  const { frees } = roleOf(later.site);
  const actions = frees ? 'use and free' : parties.every(({ kind }) => isWrite(kind)) ? 'both write' : 'read and write';
  const note = ({ kind, site, reach }: Party, index: number): Note => {
    const manner = isAtomic(kind) ? ` atomically, at ${SCOPES[reach]} scope,` : '';
    const text = `${threadSets[index].doing(roleOf(site).frees ? 'free' : isWrite(kind) ? 'write' : 'read')} it${manner}`;
    return site ? { text: `${text} here.`, stack: site.stack } : { text: `${text.replace(/,$/, '')}.` };
  };
  const write = (): Finding => ({
    kind: 'race',
    severity: excuse ? 'warning' : 'error',
    message: `${whoRaces(race)} ${actions} ${place}. ${reason}`,
    notes: parties.map(note),
    hint,
  });
  return {
    threadSets,
    racing: parties.flatMap(({ site }) => site?.lines ?? []),
    foretells: frees ? 'out-of-bounds' : undefined,
    write,
  };
}

function whoRaces({ later, first, distance }: Race): string {
  const hosts = [later, first].filter(({ grid }) => !grid.launch).length;
  if (hosts > 0 && later.site && first.site) {
    const names = [later, first].map(({ grid, serial }) => grid.launch?.kernelName ?? grid.describe(serial));
    return names.join(' and ').replace(/^the /, 'The ');
  }
  if (hosts > 0) return hosts === 1 ? 'The device and the host' : 'Two host threads';
  if (distance === REACH.system) return 'Two devices';
  if (later.grid !== first.grid) return 'Two launches';
  return ['Lanes of one warp', 'Warps of one block', 'Two blocks'][distance - REACH.warp];
}

function diagnose({ later, first, distance, gap }: Race): Advice {
  const scope = SCOPES[Math.max(distance, REACH.block)];
  if (isAtomic(later.kind) && isAtomic(first.kind)) {
    return {
      reason: 'Both accesses are atomic, but in a scope that does not hold both threads.',
      hint: `Give both atomics ${scope} scope.`,
    };
  }
  if (gap) {
    const { reason, hint } = GAPS[gap](scope);
    return { reason, hint: roleOf(later.site).isVolatile ? `${hint} Volatile does not take its place.` : hint };
  }
  const reason = 'Nothing orders the two accesses.';
  const handover = `hand the data over by an atomic flag, with a fence of ${scope} scope on each side`;
  if ([later, first].some(({ grid, site }) => site && !grid.launch)) {
    const hint = 'Synchronise with the stream, an event or the device between the two accesses.';
    return { reason: 'The work is asynchronous, and nothing waits for it in between.', hint };
  }
  if (distance === REACH.warp) {
    const together = later.site === first.site && isWrite(later.kind) && isWrite(first.kind);
    return { reason, hint: together ? 'Let one lane write it, or use an atomic.' : WARP_SYNC };
  }
  if (distance === REACH.block) return { reason, hint: `Put a barrier between the two accesses, or ${handover}.` };
  if (later.grid.launch?.request.kernel.startsWith('__omp_offloading_')) {
    return {
      reason,
      hint: 'Use an atomic or a reduction: critical sections and locks order only the threads of one team.',
    };
  }
  if (later.grid === first.grid) return { reason, hint: `Use atomics or separate launches, or ${handover}.` };
  return { reason, hint: `Wait for the launch to end, or ${handover}.` };
}
