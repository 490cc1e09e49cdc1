import {
  type BlockView,
  lastBarrierNotes,
  mbarrierNamed,
  STAY_FOR_PEERS,
  stackOf,
  type WarpView,
} from '../../sim/index.ts';
import type { CallStack, Finding, MemoryRange, Note } from '../../support/findings.ts';
import { capitalize, counted } from '../../support/text.ts';
import type { ThreadSet } from '../thread-set.ts';
import type { PipelineLog } from './log.ts';
import type { AsyncOperation } from './operations.ts';
import type { ProxyGap } from './proxy.ts';

export interface AccessFacts {
  readonly threads: ThreadSet;
  readonly stack: CallStack;
  readonly place: string;
  readonly memory?: MemoryRange;
}

/** An ordinary access has no kind. */
type Party = AccessFacts & { readonly writes: boolean; readonly kind?: AsyncOperation['kind'] };

export interface Clash {
  readonly later: Party;
  readonly earlier: Party & Pick<AsyncOperation, 'kind'>;
  /** The one that the operation tells. */
  readonly barrier?: string;
  readonly isCommitted: boolean;
  /** The later access is a store that is not even ordered after the operation's start, so it may be meant to feed it. */
  readonly mayBeInput: boolean;
  /** Where its thread waited for it, or else last waited, and how much of the operation that covered. */
  readonly wait?: CallStack;
  readonly covers: 'nothing' | 'source' | 'all';
}

const NOUNS = { 'cp.async': 'an asynchronous copy', bulk: 'a bulk copy', wgmma: 'a wgmma' };
const GROUPS = { 'cp.async': 'cp.async', bulk: 'cp.async.bulk', wgmma: 'wgmma' };

const subjectOf = ({ kind, writes, place }: Party): string =>
  `${capitalize(kind ? NOUNS[kind] : 'a thread')} ${writes ? 'writes' : 'reads'} ${place}`;

function accessNote({ threads, stack, memory, kind, writes }: Party): Note {
  const access = writes ? 'write' : 'read';
  const text = kind
    ? `${threads.doing('start')} the ${kind === 'wgmma' ? kind : 'copy'} here.`
    : `${threads.doing(access)} it here.`;
  return { text, stack, threads: threads.identify(), memory, access };
}

const noteAt = (stack: CallStack | undefined, text: string): Note[] => (stack ? [{ text, stack }] : []);

export function describeClash(clash: Clash): Finding {
  const { later, earlier } = clash;
  const { reason, notes, hint } = missingWait(clash);
  const state = earlier.kind === 'wgmma' ? 'that reads it' : earlier.writes ? 'to it' : 'from it';
  return {
    kind: 'race',
    severity: 'error',
    message: `${subjectOf(later)} while ${NOUNS[earlier.kind]} ${state} may still be in flight. ${reason}`,
    notes: [accessNote(later), accessNote(earlier), ...notes],
    hint: clash.mayBeInput
      ? `If the store is its input, put a fence.proxy.async and a barrier between the two. If not: ${hint}`
      : hint,
  };
}

function missingWait({ later, earlier: { kind, writes }, barrier, isCommitted, wait, covers }: Clash): {
  reason: string;
  notes: Note[];
  hint: string;
} {
  const group = GROUPS[kind];
  if (covers === 'all') {
    return {
      reason: 'It has been waited for, but nothing orders that wait before this access.',
      notes: noteAt(wait, 'That wait is here.'),
      hint: `Put the barrier, or the arrival that hands the buffer over, after the ${group}.wait_group.`,
    };
  }
  if (covers === 'source') {
    return {
      reason: 'Its thread has waited only until the source was read.',
      notes: noteAt(wait, 'That wait is here.'),
      hint: 'Wait with cp.async.bulk.wait_group, without .read, before the result is used or announced.',
    };
  }
  if (barrier) {
    const isRefill = later.kind !== undefined && later.writes && writes;
    return {
      reason: `No wait comes in between for the phase of the ${mbarrierNamed(barrier)} that counts the copy.`,
      notes: [],
      hint: isRefill
        ? 'Refill a stage only once all its consumers have waited for it and released it. With a multicast, that means those of every block in the mask.'
        : `Wait on ${barrier} in a loop, with the parity of this round, and have it expect the ${kind === 'bulk' ? 'bytes' : 'arrivals'} of all its copies.`,
    };
  }
  const command = `${group}.wait_group${kind === 'bulk' && !writes ? '.read' : ''}`;
  return {
    reason: isCommitted ? `No ${command} covers it.` : `It is in no committed group, so no ${command} covers it.`,
    notes: noteAt(wait, 'The last wait, here, left it in flight.'),
    hint: `Commit it (${group}.commit_group) and wait for its group (${command}) first. If another thread uses the buffer, put the barrier or arrival after that wait${kind === 'cp.async' ? ', or arrive by cp.async.mbarrier.arrive' : ''}.`,
  };
}

export function describeUnfenced(
  reader: Party,
  store: Party,
  gap: ProxyGap,
  space: 'shared' | 'global',
  fence?: CallStack,
  barrier?: CallStack,
): Finding {
  const which = space === 'global' ? ' for global memory' : '';
  const missing = gap === 'fence' ? `no fence.proxy.async${which} comes between the two` : 'nothing orders the two';
  const instead = [
    ...noteAt(fence, 'The fence here orders only ordinary accesses.'),
    ...noteAt(barrier, 'The barrier here orders threads, and not what they start asynchronously.'),
  ];
  return {
    kind: 'race',
    severity: 'error',
    message: `${subjectOf(reader)} after an ordinary store to it, and ${missing}.`,
    notes: [accessNote(reader), accessNote(store), ...(gap === 'fence' ? instead : [])],
    hint: `After the stores, have each thread make a fence.proxy.async${space === 'global' ? '.global' : ''}, and then meet the thread that starts the read at a barrier.`,
  };
}

const threadsNote = (threads: ThreadSet, verb: string, rest: string, stack: CallStack): Note => ({
  text: `${threads.doing(verb)} ${rest} here.`,
  stack,
  threads: threads.identify(),
});

export const describeExitUnderCopy = (
  threads: ThreadSet,
  stack: CallStack,
  writes: boolean,
  isInGroup: boolean,
): Finding => ({
  kind: 'race',
  severity: 'warning',
  message: `A block exits while a bulk copy ${writes ? 'to' : 'from'} its shared memory may still be in flight, and that memory then goes to another block.`,
  notes: [threadsNote(threads, 'start', 'the copy', stack)],
  hint: isInGroup
    ? 'Before the exit, commit the copy and wait with cp.async.bulk.wait_group.read 0.'
    : "Before the exit, wait for the phase of the copy's barrier, or for the block that does.",
});

export function describeOutsideLife(
  { threads, stack, place, memory }: AccessFacts,
  block: BlockView,
  edge: 'start' | 'exit',
): Finding {
  const name = block.describe();
  const reason =
    edge === 'exit' ? 'nothing keeps that block from exiting first' : 'nothing shows that block to have started';
  return {
    kind: edge === 'exit' ? 'out-of-bounds' : 'race',
    severity: 'error',
    message: `A thread uses ${place} in the shared memory of ${name}, and ${reason}.`,
    notes: [
      { ...threadsNote(threads, 'use', 'it', stack), memory },
      ...(edge === 'exit' ? lastBarrierNotes(block, name) : []),
    ],
    hint:
      edge === 'exit'
        ? STAY_FOR_PEERS
        : 'Put a barrier of the whole cluster (cluster.sync) before the first use of another block.',
  };
}

export const describeEarlyResult = (
  threads: ThreadSet,
  use: CallStack,
  product: CallStack,
  wait?: CallStack,
): Finding => ({
  kind: 'race',
  severity: 'error',
  message: 'A thread uses the result of a wgmma that may still be in flight. No wgmma.wait_group covers it.',
  notes: [
    threadsNote(threads, 'use', 'it', use),
    { text: 'The wgmma starts here.', stack: product },
    ...noteAt(wait, 'The last wait, here, left it in flight.'),
  ],
  hint: 'Commit it (wgmma.commit_group) and wait for its group first. Name the accumulators in an asm statement after the wait, so that the compiler keeps that order.',
});

export const describeUnfencedProduct = (threads: ThreadSet, stack: CallStack): Finding => ({
  kind: 'race',
  severity: 'warning',
  message: "A warp's first wgmma has no wgmma.fence before it, so nothing orders it after the writes to its registers.",
  notes: [threadsNote(threads, 'start', 'it', stack)],
  hint: 'Put a wgmma.fence before the first wgmma, and again whenever other instructions have written its registers.',
});

export const describeStaleMap = (
  threads: ThreadSet,
  copy: CallStack,
  reader: CallStack,
  isFenced: boolean,
): Finding => ({
  kind: 'race',
  severity: 'error',
  message:
    'A tensor copy may use an old, cached version of its map. The map has changed, and its block has made no fence.proxy.tensormap since.',
  notes: [
    threadsNote(threads, 'start', 'the copy', copy),
    {
      text: isFenced ? 'The last such fence, here, came before the change.' : 'The copy here used the old map.',
      stack: reader,
    },
  ],
  hint: 'Release the change with tensormap.cp_fenceproxy, and then make a fence.proxy.tensormap::generic.acquire in each block that uses the map.',
});

export const describeUninitialised = (threads: ThreadSet, stack: CallStack, name: string): Finding => ({
  kind: 'uninitialized',
  severity: 'error',
  message: `A thread uses ${name} as an mbarrier, and it is not initialised as one.`,
  notes: [threadsNote(threads, 'use', 'it', stack)],
  hint: 'Have one thread do mbarrier.init, and put a barrier after that: one of the whole cluster, if other blocks use it.',
});

export const linesOf = ({ stack = [] }: Note): string => stack.map(({ file, line }) => `${file}:${line}`).join();

/** Where some warps last waited and arrived, and what those barriers count. It leaves out lines that are `shown`, and adds its own. */
export function recentNotes(log: PipelineLog, warps: readonly WarpView[], shown: Set<string>): Note[] {
  const actions = warps.flatMap((warp) => [log.of(warp).wait ?? [], log.of(warp).arrival ?? []].flat());
  const recent = actions.map((action): Note => {
    const bytes = 'bytes' in action && action.bytes > 0 ? `, and expected ${counted(action.bytes, 'byte')},` : '';
    const did = 'passes' in action ? 'passed a wait on' : action.operation === 'arrive' ? 'arrived at' : 'updated';
    return {
      text: `${capitalize(action.warp.describe())} last ${did} ${log.nameOf(action)}${bytes} here.`,
      stack: stackOf(action),
    };
  });
  const counts = actions.flatMap((action) => {
    const init = log.barrierAt(action)?.init;
    return noteAt(
      init && stackOf(init),
      `The ${mbarrierNamed(log.nameOf(action))} is set to ${counted(init?.arrivals ?? 0, 'arrival')} a phase here.`,
    );
  });
  return [...recent, ...counts].filter((note) => !shown.has(linesOf(note)) && shown.add(linesOf(note)));
}
