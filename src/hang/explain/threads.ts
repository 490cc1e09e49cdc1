import { type Explanation, HostThread, type Machine, Work } from '../../sim/index.ts';
import type { Note } from '../../support/findings.ts';
import { ACTIVITY } from '../messages.ts';
import { THREADS } from './messages.ts';

const MAX_THREADS_SHOWN = 8;

const holdersOf = ({ blocked }: HostThread) => blocked?.wait.heldBy?.() ?? [];

/** Whether one cannot go on until the other does. A wait for work is also one for the host functions before it. */
function waitsFor(thread: HostThread, other: HostThread): boolean {
  const wait = thread.blocked?.wait;
  if (!(wait instanceof Work)) return holdersOf(thread).some((holder) => holder.thread === other);
  const awaited = new Set([wait]);
  for (const { prerequisites } of awaited) for (const earlier of prerequisites) awaited.add(earlier);
  return [...awaited].some(({ callback }) => callback === other.request);
}

/** Host threads that wait for each other: at mutexes, condition variables, joins and the like. */
export function explainThreads(machine: Machine): Explanation | undefined {
  const threads = machine.codeAgents.filter((agent) => agent instanceof HostThread);
  const blocked = threads.filter((thread) => thread.blocked && !(thread.blocked.wait instanceof Work));
  if (blocked.length === 0) return undefined;
  const cycle = findCycle([...new Set([...blocked, ...threads.filter((thread) => thread.blocked)])]);
  // A thread that only waits to join another is where the cause is least likely to be.
  const isJoining = (thread: HostThread): boolean => holdersOf(thread).some(({ stack }) => !stack);
  const ordered = [...new Set([...cycle, ...blocked.filter((one) => !isJoining(one)), ...blocked])];
  const notes = ordered.slice(0, MAX_THREADS_SHOWN).flatMap(notesOn);
  const words = (thread: HostThread) => ({ who: thread.describe(), what: thread.blocked?.wait.describe() ?? '' });
  if (cycle.length > 0)
    return { history: notes, notes: [], ...THREADS.cycle(cycle.map(words), !cycle.some(isJoining)) };

  const isLive = (holder: unknown): boolean => threads.includes(holder as HostThread);
  for (const thread of ordered) {
    const gone = holdersOf(thread).find((holder) => !isLive(holder.thread));
    if (gone) return { history: notes, notes: [], ...THREADS.abandoned(words(thread), gone.thread.describe()) };
  }
  const unsignalled = ordered.find((thread) => holdersOf(thread).length === 0);
  if (!unsignalled || blocked.length < machine.codeAgents.length) return { notes };
  return {
    history: notes,
    notes: [],
    ...THREADS.unsignalled(words(unsignalled), unsignalled.blocked?.call.name ?? ''),
  };
}

function notesOn(thread: HostThread): Note[] {
  // The runtime that has the work says what is waited for there.
  if (!thread.blocked || thread.blocked.wait instanceof Work) return [];
  const { call, wait } = thread.blocked;
  const text = ACTIVITY.blocked(thread.describe(), call.name, wait.describe());
  const held = holdersOf(thread).flatMap(({ thread: holder, stack }) =>
    stack
      ? { text: THREADS.took(holder.describe(), wait.resource ?? wait.describe()), stack, threads: holder.identify() }
      : [],
  );
  return [{ text, stack: call.stack, threads: thread.identify() }, ...held];
}

function findCycle(blocked: readonly HostThread[]): HostThread[] {
  const visited = new Set<HostThread>();
  const from = (thread: HostThread, path: readonly HostThread[]): HostThread[] | undefined => {
    if (path.includes(thread)) return path.slice(path.indexOf(thread));
    if (visited.has(thread)) return undefined;
    visited.add(thread);
    const next = blocked.filter((other) => waitsFor(thread, other));
    return next.reduce<HostThread[] | undefined>((found, other) => found ?? from(other, [...path, thread]), undefined);
  };
  return blocked.reduce<HostThread[] | undefined>((found, thread) => found ?? from(thread, []), undefined) ?? [];
}
