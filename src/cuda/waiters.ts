import {
  type BlockingCall,
  HostThread,
  isWarp,
  type NonWarpWaiter,
  type Poll,
  type Process,
  polledBy,
  Work,
} from '../sim/index.ts';
import { capitalize } from '../support/text.ts';
import { inCall } from './explain-messages.ts';

/** A host thread that is blocked in a call until some work ends. */
interface WorkWaiter {
  readonly thread: HostThread;
  readonly call: BlockingCall;
  readonly work: Work;
}

export function threadsAwaitingWork({ hostCode }: Process): WorkWaiter[] {
  return [...hostCode].flatMap((thread) => {
    if (!(thread instanceof HostThread) || !(thread.blocked?.wait instanceof Work)) return [];
    return { thread, call: thread.blocked.call, work: thread.blocked.wait };
  });
}

export function isSharedWithHost({ memory }: Process, { address }: Poll): boolean {
  return memory.table.entries.some(
    (entry) => entry?.residence && !entry.freedAt && address >= entry.start && address < entry.start + entry.size,
  );
}

/** The host threads that are blocked on the device. One that spins is among the hang's own waiters. */
export function blockedHostThreads(process: Process): NonWarpWaiter[] {
  return threadsAwaitingWork(process).map(({ thread, call: { name, position }, work }): NonWarpWaiter => {
    const awaited = new Set([work]);
    for (const { prerequisites } of awaited) for (const earlier of prerequisites) awaited.add(earlier);
    return {
      who: capitalize(thread.describe()),
      doing: capitalize(inCall(name)),
      position,
      awaitedBy(waiter) {
        const poll = waiter.polls.find((candidate) => isSharedWithHost(process, candidate));
        return poll && `to change ${polledBy(waiter, poll)}`;
      },
      awaits({ agent }) {
        const found = isWarp(agent) && [...awaited].find(({ launch }) => launch === agent.launch.request);
        return found ? `to finish ${found.name}` : undefined;
      },
    };
  });
}
