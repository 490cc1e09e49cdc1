import type { Process } from '../libc/process.ts';
import { type NonWarpWaiter, type Poll, polledBy, type Work } from '../sim/index.ts';
import { capitalize } from '../support/text.ts';

/** The host thread of a whole program, if it is blocked in a call. One that spins is among the hang's own waiters. */
export function blockedHost({ gpu, wait }: Process): NonWarpWaiter[] {
  if (!wait) return [];
  const { name, warp: host, position } = wait.call;
  const awaited = new Set<Work>([wait.work]);
  for (const { prerequisites } of awaited) for (const work of prerequisites) awaited.add(work);
  const isShared = ({ address }: Poll): boolean =>
    gpu.memory.table.entries.some(
      (entry) => entry?.residence && !entry.freedAt && address >= entry.start && address < entry.start + entry.size,
    );
  return [
    {
      who: capitalize(host.describe()),
      doing: name.startsWith('__') ? 'At a target construct' : `In ${name}`,
      position,
      awaitedBy(waiter) {
        const poll = waiter.polls.find(isShared);
        return poll && `to change ${polledBy(waiter, poll)}`;
      },
      awaits({ warp: { block } }) {
        const work = [...awaited].find(({ request }) => request === block.launch.request);
        return work && `to finish ${work.name}`;
      },
    },
  ];
}
