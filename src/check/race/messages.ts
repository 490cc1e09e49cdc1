import { SCOPES } from '../../isa/instructions.ts';
import { type AgentView, describeBlock, type LaunchState, SCOPE } from '../../sim/index.ts';
import type { Finding, Note } from '../../support/findings.ts';
import { capitalize } from '../../support/text.ts';
import { ThreadSet } from '../thread-set.ts';
import type { BenignReason } from './classifier.ts';
import type { Gap } from './conflict.ts';
import { isOpenMp, originOf, type Race, type RaceContext, type RaceSide, rankOf } from './race.ts';
import { isAtomic, isWrite, scopeIn } from './records.ts';
import { isFreeing, isVolatile } from './roles.ts';
import type { EventMarker, StreamCause } from './streams.ts';

interface Advice {
  readonly reason: string;
  readonly hint?: string;
  readonly notes?: readonly Note[];
}

const UNORDERED = 'Nothing orders the two accesses.';
const WARP_SYNC = 'Put a warp sync (__syncwarp) between the two accesses.';
const BARRIER = 'Put a barrier (__syncthreads) between the two accesses.';

const BETWEEN_TASKS: Advice = {
  reason: 'No taskwait, depend clause, barrier or lock orders the two accesses.',
  hint: 'Wait for a task or a nowait construct with a taskwait, or name the data in depend clauses on both sides. Between threads, use a barrier, a reduction or an atomic.',
};

const BENIGN: Record<BenignReason, Required<Omit<Advice, 'notes'>>> = {
  lockstep: {
    reason: 'Only lockstep execution orders them: under independent scheduling this is a race.',
    hint: WARP_SYNC,
  },
  exchanged: {
    reason: 'Only a shuffle or a vote comes between them, and those do not order memory.',
    hint: WARP_SYNC,
  },
  polled: {
    reason: 'It is a flag that is polled in a loop, which works, but volatile and plain accesses are not atomic.',
    hint: 'Read and write the flag with atomics.',
  },
  sameValue: {
    reason: 'They write the same value, so their order makes no difference.',
    hint: 'Let one thread write it, or write it atomically.',
  },
  unchanged: {
    reason: 'The atomic leaves the value as it was, so the plain read gets the same either way.',
    hint: 'Read it with an atomic load in both places.',
  },
  volatileData: {
    reason:
      'A fence and a flag hand it over, with no acquire fence after the flag is read. That works only because the data is volatile.',
    hint: 'Put a fence between reading the flag and the first access shown.',
  },
  libraryProtocol: {
    reason: "Both are inside a library's own kernel, which may rely on more than the memory model promises.",
    hint: 'Check that the ranges given to the library overlap only where it allows that.',
  },
  precheck: {
    reason:
      'An atomic checks the word again before it is changed, so a stale read does no harm, but the read is not atomic.',
    hint: 'Read it with a relaxed atomic load.',
  },
};

/** Each takes the scope that holds both threads. */
const GAPS: Record<Gap, (scope: string) => Required<Omit<Advice, 'notes'>>> = {
  acquire: (scope) => ({
    reason: `A flag comes between the accesses, but no acquire fence of ${scope} scope follows the read of it.`,
    hint: `Put a fence of ${scope} scope between reading the flag, or taking the lock, and the first access shown.`,
  }),
  lock: (scope) => ({
    reason: `Both hold one lock, but one took it with no acquire fence of ${scope} scope, and might have come second.`,
    hint: `Put a fence of ${scope} scope between taking the lock and the second access shown.`,
  }),
  barrier: () => ({
    reason: 'A barrier comes between the accesses, but its flags leave out this memory.',
    hint: 'Give the barrier CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE.',
  }),
  release: () => ({
    reason: 'An s_barrier comes between the accesses, but it orders no memory without a release fence before it.',
    hint: 'Use __syncthreads, or put __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup") just before the s_barrier.',
  }),
};

/** @param threads are the later access's and the earlier's. */
export function describeRace(race: Race, threads: readonly ThreadSet[], context: RaceContext): Finding {
  const sides = [race.later, race.earlier];
  const { reason, hint, notes = [] }: Advice = context.benign ? BENIGN[context.benign] : diagnose(race, context);
  const writes = sides.every(({ tag }) => isWrite(tag)) ? 'both write' : 'read and write';
  return {
    kind: 'race',
    severity: context.benign ? 'warning' : 'error',
    message: `${whoRaces(race)} ${isFreeing(race.later.site) ? 'use and free' : writes} ${race.place}. ${reason}`,
    notes: [...sides.map((side, i) => accessNote(race, side, threads[i])), ...queueNotes(race), ...notes],
    hint: hint === WARP_SYNC && context.needsBarrier ? BARRIER : hint,
  };
}

/** A set that so far has only the name of a side's warp or host thread. */
export function threadSetFor({ serial, launch }: RaceSide, { later, earlier }: Race): ThreadSet {
  const { view, first, serialsPerBlock } = launch;
  const rank = rankOf(launch);
  if (!view) return new ThreadSet(serial, hostName(launch), { agent: launch.agent.name, rank });
  const [block, warp] = [Math.floor((serial - first) / serialsPerBlock), (serial - first) % serialsPerBlock];
  const which = later.launch === earlier.launch ? '' : ` in launch ${view.index + 1} (${view.kernelName})`;
  const identity = {
    agent: `${view.name}.b${block}.w${warp}`,
    rank,
    kernel: view.kernelName,
    launch: view.index,
    block,
    warp,
  };
  return new ThreadSet(serial, `warp ${warp} in ${describeBlock(view, block)}${which}`, identity);
}

function hostName(launch: LaunchState): string {
  const { agent } = launch;
  return originOf(launch)?.operation ?? ('describe' in agent ? (agent as AgentView).describe() : agent.name);
}

function accessNote({ memory, later, earlier }: Race, { tag, site, launch }: RaceSide, threads: ThreadSet): Note {
  const origin = originOf(launch);
  const verb = isFreeing(site) ? 'free' : isWrite(tag) ? 'write' : 'read';
  const kind = site?.instruction.kind;
  const isScoped = isAtomic(tag) && kind !== 'mbarrier' && kind !== 'pipeline';
  const how = isScoped ? ` atomically, at ${SCOPES[scopeIn(tag)]} scope` : kind === 'pipeline' ? ' by a bulk copy' : '';
  const text =
    kind === 'mbarrier'
      ? `${threads.doing(isAtomic(tag) ? 'use' : 'initialise')} it as an mbarrier`
      : `${threads.doing(verb)} it${how}`;
  // A copy's own code is ours, so the call that queued it stands for it.
  const isOurs = !launch.view && origin?.stack.length && site?.stack.every(({ library }) => library);
  const stack = isOurs ? origin.stack : site?.stack;
  return {
    text: stack ? `${text}${isScoped ? ',' : ''} here.` : `${text}.`,
    stack,
    threads: threads.identify(),
    memory,
    access: site?.instruction.kind === 'atomic' && isWrite(tag) ? 'update' : isWrite(tag) ? 'write' : 'read',
    ...(origin && later.launch !== earlier.launch && { stream: origin.stream }),
  };
}

/** Where each kernel was launched. */
function queueNotes({ later, earlier }: Race): Note[] {
  return (later.launch === earlier.launch ? [] : [later, earlier]).flatMap(({ launch: { view } }) => {
    const origin = view?.request.origin;
    if (!view || !origin?.stack.length) return [];
    const { stream, stack } = origin;
    return [{ text: `Launch ${view.index + 1}, of ${view.kernelName}, is queued on ${stream} here.`, stack, stream }];
  });
}

function whoRaces({ later, earlier, distance, streams }: Race): string {
  const launches = [later.launch, earlier.launch];
  const hosts = launches.filter(({ view }) => !view).length;
  if (!later.site || !earlier.site) return hosts === 1 ? 'The device and the host' : 'Two host threads';
  if (streams || hosts > 0) {
    const names = launches.map((launch) => {
      const { view } = launch;
      const origin = originOf(launch);
      const device = view && view.gpu.process.gpus.length > 1 ? ` of device ${view.gpu.index}` : '';
      return `${view ? `the kernel ${view.kernelName}` : hostName(launch)}${origin ? ` on ${origin.stream}${device}` : ''}`;
    });
    return capitalize(names.join(' and '));
  }
  if (distance === SCOPE.system) return 'Two devices';
  if (later.launch !== earlier.launch) return 'Two launches';
  return ['Lanes of one warp', 'Warps of one block', 'Two blocks of a cluster', 'Two blocks'][distance - SCOPE.warp];
}

function diagnose(race: Race, context: RaceContext): Advice {
  const { later, earlier, distance, gap, streams } = race;
  const scope = SCOPES[Math.max(distance, SCOPE.block)];
  const queued = [later, earlier].map(({ launch }) => originOf(launch));
  const areHostThreads = [later, earlier].every(({ launch, site }, i) => site && !launch.view && !queued[i]);
  const isBetweenTasks = later.launch !== earlier.launch && [later, earlier].some(({ launch }) => isOpenMp(launch));
  if (isBetweenTasks && !gap && !(isAtomic(later.tag) && isAtomic(earlier.tag))) return BETWEEN_TASKS;
  if (areHostThreads) return betweenHostThreads(race);
  if (isAtomic(later.tag) && isAtomic(earlier.tag)) {
    const spelling = distance === SCOPE.system ? ', as atomicAdd_system has' : '';
    return {
      reason: 'Both accesses are atomic, but in a scope that does not hold both threads.',
      hint: `Give both atomics ${scope} scope${spelling}.`,
    };
  }
  const inPipeline = later.launch === earlier.launch && hintInPipeline(race);
  if (inPipeline) return { reason: UNORDERED, hint: inPipeline };
  if (gap) {
    const { reason, hint } = GAPS[gap](scope);
    return { reason, hint: isVolatile(later.site) ? `${hint} Volatile does not take its place.` : hint };
  }
  if (streams) return betweenStreams(streams);
  const hostThread = [later, earlier].findIndex(({ launch, site }, i) => site && !launch.view && !queued[i]);
  const work = queued[1 - hostThread];
  if (hostThread >= 0 && work) {
    return {
      reason: 'The work is asynchronous, and nothing waits for it in between.',
      hint: `Synchronise with ${work.stream}, an event or the device between the two accesses.`,
    };
  }
  return { reason: UNORDERED, hint: hintOnDevice(race, context, scope) };
}

function hintInPipeline({ later, earlier, distance }: Race): string | undefined {
  const barrier =
    distance === SCOPE.cluster ? 'a barrier of the whole cluster (cluster.sync)' : 'a barrier (__syncthreads)';
  const kinds = [later, earlier].map(({ site }) => site?.instruction.kind);
  if (kinds.includes('mbarrier'))
    return `Put ${barrier} between an mbarrier's initialisation and its first use, and between its last use and any other of that memory.`;
  if (kinds[0] !== 'pipeline' || distance > SCOPE.cluster) return undefined;
  return isWrite(later.tag)
    ? `Before the copy, wait until all threads are done with the buffer: at ${barrier}, or on an mbarrier at which they arrive after their last use.`
    : `After the stores, have each thread make a fence.proxy.async, and put ${barrier} before the copy.`;
}

function hintOnDevice({ later, earlier, distance }: Race, { hasManyWriters }: RaceContext, scope: string): string {
  const handover = `hand the data over by an atomic flag, with a fence of ${scope} scope on each side`;
  if (later.launch !== earlier.launch) return `Wait for the launch to end, or ${handover}.`;
  if (distance > SCOPE.block && later.launch.view?.request.kernel.startsWith('__omp_offloading_')) {
    return 'Use an atomic or a reduction: critical sections and locks order only the threads of one team.';
  }
  if (distance === SCOPE.cluster)
    return 'Put a barrier of the whole cluster (cluster.sync) between the two accesses, or use atomics.';
  if (distance > SCOPE.block) return `Use atomics or separate launches, or ${handover}.`;
  if (distance === SCOPE.warp) return hasManyWriters ? 'Let one lane write it, or use an atomic.' : WARP_SYNC;
  return hasManyWriters
    ? 'Let one thread write it, or use an atomic. If the writes are in different rounds of a loop, put a barrier (__syncthreads) between the rounds.'
    : BARRIER;
}

function betweenHostThreads({ gap }: Race): Advice {
  if (gap === 'acquire' || gap === 'lock') {
    return {
      reason: 'An atomic comes between the accesses, but it is read with no acquire ordering.',
      hint: 'Read the flag, or take the lock, with memory_order_acquire.',
    };
  }
  return {
    reason: 'No mutex, join or releasing atomic orders the two accesses.',
    hint: 'Hold one mutex around both accesses, make the variable atomic, or join one thread first.',
  };
}

function betweenStreams(cause: StreamCause): Advice {
  const { first, second } = cause;
  const note = ({ origin: { stack, stream } }: EventMarker, text: string): Note => ({
    text: capitalize(text),
    stack,
    stream,
  });
  const recordAndWait = `an event on ${first.stream} after ${first.operation}, and have ${second.stream} wait for it (cudaStreamWaitEvent)`;
  if (!('wait' in cause)) {
    const nonBlocking = first.streamKind === 'non-blocking' ? first : second;
    return {
      reason:
        cause.kind === 'non-blocking'
          ? `The default stream does not synchronise with ${nonBlocking.stream}, which is non-blocking.`
          : 'They are on different streams, and neither stream waits for the other.',
      hint: `Queue both on one stream, or record ${recordAndWait}.`,
    };
  }
  const { wait, record } = cause;
  const { name } = wait.event;
  const recorded = note(record, `${first.stream} records ${name} here.`);
  const waits = note(wait, `${second.stream} waits for ${name} here.`);
  if (cause.kind === 'recorded-again') {
    return {
      reason: `${capitalize(second.stream)} waits for ${name} only after that has been recorded again, and a wait sees only the latest record.`,
      notes: [recorded, note(cause.again, `It is recorded again, on ${cause.again.origin.stream}, here.`), waits],
      hint: 'Call cudaStreamWaitEvent after each cudaEventRecord, or give each stream an event of its own.',
    };
  }
  if (cause.kind === 'recorded-early') {
    return {
      reason: `${capitalize(second.stream)} waits for ${name}, but that was recorded before ${first.operation} was queued.`,
      notes: [recorded, waits],
      hint: `Record the event after ${first.operation} is queued.`,
    };
  }
  return {
    reason: `${capitalize(second.stream)} waits for ${name} before it is recorded, and a wait sees only earlier records.`,
    notes: [waits, recorded],
    hint: 'Call cudaEventRecord before cudaStreamWaitEvent.',
  };
}
