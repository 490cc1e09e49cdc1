import {
  instructionAt,
  type MbarrierPlace,
  type MbarrierTest,
  mbarrierNamed,
  stackOf,
  type Waiter,
  type WarpView,
} from '../../sim/index.ts';
import type { Note } from '../../support/findings.ts';
import { formatRanges, lanesOf, maskOf } from '../../support/masks.ts';
import { capitalize, counted, withSeparators } from '../../support/text.ts';
import type { BarrierRecord, Contribution, PipelineLog } from './log.ts';

type Waiters = readonly Waiter<WarpView>[];

/** What one wait lacks. */
export interface Account {
  /** Equal for waits that the same lines explain. */
  readonly key: string;
  readonly rank: RANK;
  readonly isSymptom: boolean;
  /** No other wait can be its cause. */
  readonly isCertain: boolean;
  /** Completes "wait here for". */
  readonly awaited: string;
  readonly message: string;
  readonly notes: readonly Note[];
  readonly hint: string;
}

/** The likeliest cause first. From `start` on, the wait is for threads that wait themselves. */
enum RANK {
  registers,
  uninitialised,
  bytes,
  exited,
  count,
  overtaken,
  start,
  blocked,
  group,
}

type Verdict = Pick<Account, 'rank' | 'message' | 'hint'>;

const account = (key: string, awaited: string, notes: readonly Note[], verdict: Verdict): Account => ({
  key,
  awaited,
  notes,
  ...verdict,
  isSymptom: verdict.rank >= RANK.start,
  isCertain: verdict.rank <= RANK.uninitialised,
});

/** "warps 4-7 in block 0 and warp 4 in block 1". */
function describeWarps(warps: readonly WarpView[]): string {
  return [...new Set(warps.map(({ block }) => block))]
    .map((block) => {
      const indices = [...new Set(warps.flatMap((warp) => (warp.block === block ? warp.index : [])))].sort(
        (a, b) => a - b,
      );
      return `${indices.length === 1 ? 'warp' : 'warps'} ${formatRanges(indices)} in ${block.describe()}`;
    })
    .join(' and ');
}

/** "have exited", or "wait at line 12". */
function whereAre(warps: readonly WarpView[], waiters: Waiters): string {
  const isOne = new Set(warps).size === 1;
  const own = waiters.filter(({ agent }) => warps.includes(agent));
  const active = own.filter(({ reason }) => reason !== 'parked');
  const lines = (active.length > 0 ? active : own).flatMap(
    ({ position }) => stackOf(position).findLast(({ library }) => !library)?.line ?? [],
  );
  const distinct = [...new Set(lines)].sort((a, b) => a - b);
  if (own.length === 0) return isOne ? 'has exited' : 'have exited';
  return `${isOne ? 'waits' : 'wait'} ${distinct.length > 0 ? `at ${distinct.length === 1 ? 'line' : 'lines'} ${distinct.join(', ')}` : 'elsewhere'}`;
}

function bySite(shares: readonly Contribution[]): Contribution[][] {
  return [...new Set(shares.map(({ site }) => site.lines))].map((lines) =>
    shares.filter(({ site }) => site.lines === lines),
  );
}

function describeShares(shares: readonly Contribution[], record: BarrierRecord): string {
  const [arrivals, expected, completed] = (['arrivals', 'expectedBytes', 'completedBytes'] as const).map((field) =>
    record.total(field, [...shares]),
  );
  const [{ warp, lanes }] = shares;
  const who = shares.length === 1 ? warp.describe(maskOf(lanes)) : describeWarps(shares.map((share) => share.warp));
  const deeds = [
    arrivals > 0 && `gave ${counted(arrivals, 'arrival')}`,
    expected > 0 && `expected ${counted(expected, 'byte')}`,
    completed > 0 && `brought ${counted(completed, 'byte')}`,
  ];
  return `${who} ${deeds.filter(Boolean).join(' and ') || 'added nothing'} here`;
}

export function mbarrierAccount(
  log: PipelineLog,
  waiter: Waiter<WarpView>,
  place: MbarrierPlace,
  waiters: Waiters,
): Account {
  const name = log.nameOf(place);
  const subject = `The ${mbarrierNamed(name)} in ${place.block.describe()}`;
  const record = log.barrierAt(place);
  if (!record) {
    return account(`uninitialised ${name}`, `${name}, which is not initialised`, [], {
      rank: RANK.uninitialised,
      message: `${subject} is waited on, and is not initialised.`,
      hint: 'Have one thread do mbarrier.init for every stage, and put a barrier after that.',
    });
  }
  const { init, phase, current, previous, state } = record;
  const [arrived, expected] = [record.total('arrivals'), record.total('arrivals') + state.pending];
  const [asked, brought] = [record.total('expectedBytes'), record.total('completedBytes')];
  const bytes =
    asked + brought > 0 ? `, and ${withSeparators(brought)} of the ${counted(asked, 'byte')} that it expects` : '';
  const absent = previous.filter(
    ({ warp, site }) => !current.some((share) => share.warp === warp && share.site.lines === site.lines),
  );
  const isPresentElsewhere = ({ warp, arrivals }: Contribution): boolean =>
    current.some((share) => share.warp === warp && share.arrivals > 0 === arrivals > 0);
  const missing = absent.filter((share) => !isPresentElsewhere(share));
  const counts: Note = {
    text: `${subject} is set to ${counted(init.arrivals, 'arrival')} a phase here. It is in phase ${phase}, which has ${arrived} of them${bytes}.`,
    stack: stackOf(init),
    barrier: { id: name, arrived, expected },
  };
  const given = bySite(current).map((shares) => ({
    text: `For phase ${phase} of ${name}, ${describeShares(shares, record)}.`,
    stack: shares[0].site.stack,
  }));
  // A thread's copies go with its arrival.
  const isImplied = ({ warp, arrivals }: Contribution): boolean =>
    arrivals <= 0 && missing.some((other) => other.warp === warp && other.arrivals > 0);
  const lacking = bySite(missing.filter((share) => !isImplied(share))).map((shares) => {
    const warps = [...new Set(shares.map(({ warp }) => warp))];
    const now = `${warps.length === 1 ? 'That warp' : 'Those warps'} ${whereAre(warps, waiters)}`;
    return {
      text: `For phase ${phase - 1} of ${name}, but not for phase ${phase}, ${describeShares(shares, record)}. ${now}.`,
      stack: shares[0].site.stack,
    };
  });
  const verdict = judge(record, `${subject} never ends phase ${phase}`, missing, waiter, waiters);
  const { strayCopy } = record;
  const stray = strayCopy
    ? [{ text: `The copy that follows, here, completes on ${log.nameOf(strayCopy)}.`, stack: stackOf(strayCopy) }]
    : [];
  const repeated = verdict.rank > RANK.bytes ? log.repeatedWaitIn(place.block) : undefined;
  const notes =
    verdict.rank === RANK.bytes
      ? [...given, ...stray, ...lacking, counts]
      : [...repeatNotes(log, repeated), counts, ...given, ...lacking];
  const key = `${verdict.rank} ${stackOf(init).map(({ line }) => line)} ${stackOf(waiter.position).map(({ line }) => line)}`;
  return account(
    key,
    `phase ${phase} (parity ${state.parity}) of the ${mbarrierNamed(name)} to end`,
    notes,
    repeated ? { ...verdict, hint: FLIP_PARITY } : verdict,
  );
}

const FLIP_PARITY = 'Flip the parity that a wait asks for each time that its ring wraps round, and at no other time.';

function repeatNotes(log: PipelineLog, wait: MbarrierTest | undefined): Note[] {
  const text =
    wait &&
    `${capitalize(wait.warp.describe())} passed the wait here in two rounds, on one and the same phase of ${log.nameOf(wait)}.`;
  return text ? [{ text, stack: stackOf(wait) }] : [];
}

const addsNothing = ({ arrivals, expectedBytes, completedBytes }: Contribution): boolean =>
  arrivals === 0 && expectedBytes === 0 && completedBytes === 0;

function judge(
  record: BarrierRecord,
  opening: string,
  missing: readonly Contribution[],
  { agent }: Waiter<WarpView>,
  waiters: Waiters,
): Verdict {
  const { state, phase, current, seen } = record;
  const { pending, bytes } = state;
  const [asked, brought] = [record.total('expectedBytes'), record.total('completedBytes')];
  const warps = missing.map(({ warp }) => warp);
  const lacks = pending > 0 ? counted(pending, 'arrival') : counted(bytes, 'byte');
  const isOwedByOthers = missing.some(({ warp }) => !current.some((share) => share.warp === warp));
  if (bytes < 0 ? pending === 0 : bytes > 0 && pending === 0 && !isOwedByOthers) {
    return {
      rank: RANK.bytes,
      message: `${opening}: it has all its arrivals, but expects ${counted(asked, 'byte')} and is brought ${withSeparators(brought)}.`,
      hint: 'Make expect_tx the sum of all copies that complete on the barrier in one phase. A tensor copy brings its whole box, and a multicast brings its bytes to each block of its mask.',
    };
  }
  const gone = warps.filter((warp) => !waiters.some((other) => other.agent === warp));
  if (gone.length > 0) {
    return {
      rank: RANK.exited,
      message: `${opening}: it lacks ${lacks}, and ${describeWarps(gone)}, which served the phase before, ${whereAre(gone, waiters)}.`,
      hint: 'Have every role take the same number of rounds, also for an empty or a last tile.',
    };
  }
  if (phase === 0 && current.length > 0 && pending > 0) {
    const arrived = record.total('arrivals');
    return {
      rank: RANK.count,
      message: `${opening}: it is set to ${counted(arrived + pending, 'arrival')}, and gets ${arrived}.`,
      hint: current.some(addsNothing)
        ? 'Without .noinc, a cp.async.mbarrier.arrive raises the count by the arrival that it gives. Add .noinc, or have the thread arrive as well.'
        : `Initialise it with the number of threads that arrive in each phase, which is one for each warp or group if they elect one.${agent.launch.blocksPerCluster > 1 ? " Where it counts other blocks' threads, they must arrive at this block's barrier too." : ''}`,
    };
  }
  if (phase - (seen.get(agent)?.phase ?? 0) >= 2) {
    return {
      rank: RANK.overtaken,
      message: `${opening}. Two of its phases have ended since ${agent.describe()} last passed a wait on it, and a wait sees only the parity.`,
      hint: 'Keep the barrier from running ahead: check its count of arrivals, and that the producer waits for each stage to be free.',
    };
  }
  if (warps.length > 0) {
    return {
      rank: RANK.blocked,
      message: `${opening}: it lacks ${lacks}, and ${describeWarps(warps)}, which served the phase before, ${whereAre(warps, waiters)}.`,
      hint: 'Check what those wait for, that every role takes the same rounds, and that each flips its parity when it has gone round the ring.',
    };
  }
  const isAllAtStart = phase === 0 && current.length === 0;
  return {
    rank: RANK.start,
    message: `${opening}: it lacks ${lacks}, and ${isAllAtStart ? 'no thread gets as far as arriving' : 'no thread is left to give more'}.`,
    hint: 'A wait for parity 1 passes on a new barrier. So a producer starts with parity 1 on the barriers of empty stages, and a consumer with 0 on those of full ones.',
  };
}

export function registerAccount(log: PipelineLog, { agent, position }: Waiter<WarpView>, count: number): Account {
  const { block, launch } = agent;
  const { initial = 0, free = 0, held = [] } = block.registerPool ?? {};
  const steps = block.warps.flatMap((warp) => log.of(warp).registers ?? []);
  const places = [...new Set(steps.map(({ instruction }) => instruction))]
    .filter((one) => one.location !== instructionAt(position).location)
    .map((one) => steps.filter(({ instruction }) => instruction === one));
  const notes: Note[] = [
    {
      text: `${capitalize(agent.describe())} asks here for ${count} registers a thread. It has ${held[agent.index]}, and the pool could raise that only to ${held[agent.index] + free}.`,
      stack: stackOf(position),
    },
    ...places.map((same) => ({
      text: `The count of ${describeWarps(same.map(({ warp }) => warp))} is set to ${same[0].count} here.`,
      stack: stackOf(same[0]),
    })),
    {
      text: `The bounds of ${launch.kernelName} give each thread ${initial} registers at its start.`,
      stack: [launch.routine.fn.location],
    },
  ];
  const pool = initial * launch.warpsPerBlock * agent.process.device.lanes;
  return account('registers', `${count} registers a thread`, notes, {
    rank: RANK.registers,
    message: `A setmaxnreg.inc waits for registers that no warp gives up. ${capitalize(block.describe())} has ${withSeparators(pool)} in all: ${initial} for each of its ${launch.threadsPerBlock} threads.`,
    hint: `Keep the sum of the counts over all warpgroups within ${(initial * launch.warpsPerBlock) / 4}, and have all four warps of a group lower theirs.`,
  });
}

export function warpgroupAccount(
  log: PipelineLog,
  { agent }: Waiter<WarpView>,
  pendingGroups: number,
  waiters: Waiters,
): Account {
  const { warpgroups, warps } = agent.block;
  const indices = warpgroups.laggards(agent.index, warpgroups.covered(agent.index, pendingGroups));
  const laggards = indices.flatMap((index) => warps[index] ?? []);
  const { product } = log.of(agent);
  const isShort = laggards.length < indices.length;
  const why = isShort
    ? `the block has only ${counted(warps.length, 'warp')}`
    : `${describeWarps(laggards)} ${whereAre(laggards, waiters)} without it`;
  const isGone = !waiters.some((other) => laggards.includes(other.agent));
  return account(
    'warpgroup',
    'the rest of the warpgroup to issue a wgmma',
    product ? [{ text: `${capitalize(agent.describe())} last issued one here.`, stack: stackOf(product) }] : [],
    {
      rank: isGone ? RANK.exited : RANK.group,
      message: `A wgmma needs all four warps of a warpgroup, and ${why}.`,
      hint: 'Have warps 4n to 4n + 3 run the same wgmma instructions. So give a producer a whole warpgroup, or put its warp last.',
    },
  );
}

export function clusterAccount(log: PipelineLog, { agent, lanes }: Waiter<WarpView>, waiters: Waiters): Account {
  const { blocks, barrier } = agent.block.cluster;
  const warps = blocks.flatMap((block) => block.warps);
  const absent = warps.filter((warp) => (warp.live & ~barrier.arrived(warp)) !== 0n);
  const threadsIn = (maskOfWarp: (warp: WarpView) => bigint): number =>
    warps.reduce((sum, warp) => sum + lanesOf(maskOfWarp(warp)).length, 0);
  const [arrived, expected] = [threadsIn((warp) => warp.live & barrier.arrived(warp)), threadsIn(({ live }) => live)];
  const { clusterArrival } = log.of(agent);
  const hasArrived = (lanes & barrier.arrived(agent)) !== 0n;
  const counts: Note = {
    text: `The barrier of the cluster of ${agent.block.describe()} is in phase ${barrier.phase}, and ${arrived} of its ${expected} threads have arrived${clusterArrival ? ', some of them here' : ''}.`,
    stack: clusterArrival && stackOf(clusterArrival),
    barrier: { id: 'cluster', arrived, expected },
  };
  const isAbsent = (waiter: Waiter<WarpView>): boolean => (waiter.lanes & ~barrier.arrived(waiter.agent)) !== 0n;
  return account('cluster', "the cluster's barrier", [counts], {
    rank: hasArrived ? RANK.group : RANK.count,
    message: hasArrived
      ? `A cluster's barrier never opens: ${describeWarps(absent)} ${whereAre(absent, waiters.filter(isAbsent))} without arriving.`
      : "Threads wait at their cluster's barrier without having arrived at it.",
    hint: 'Have every thread of every block in the cluster arrive and then wait, the same number of times.',
  });
}
