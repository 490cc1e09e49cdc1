/*
 * CUDA's share of a hang report: what the host threads wait for, and what is queued. It names the cause when lanes wait
 * on a word that no running lanes would change, and something that the runtime holds back would.
 */
import { LibcState } from '../libc/process.ts';
import {
  type AwaitedWord,
  type Explanation,
  exitedBlocks,
  type Hang,
  identifyAddress,
  isWarp,
  type Process,
  polledBy,
  type Waiter,
  type Work,
} from '../sim/index.ts';
import type { Note } from '../support/findings.ts';
import { CAUSES, type Headline, NOTES } from './explain-messages.ts';
import { isSharedWithHost, threadsAwaitingWork } from './waiters.ts';

const MAX_SHOWN = { work: 3, threads: 4 };
const MAX_EXAMINED = { words: 4, work: 16 };
/** The counter of cooperative groups' grid barrier, in our header. */
const GRID_COUNTER = 'grid_arrivals';

/** The work, then what it waits for, and so on down to what is under way. */
function chainFrom(work: Work): Work[] {
  const chain = [work];
  for (let next: Work | undefined = work; next; ) {
    next = next.prerequisites.find(({ isDone }) => !isDone);
    if (next) chain.push(next);
  }
  return chain;
}

const holdUp = (work: Work): Work => chainFrom(work).at(-1) as Work;

export function explainHang(process: Process, hang: Hang): Explanation {
  const words = hang.unanswered.filter(({ waiter }) => isWarp(waiter.agent) && waiter.agent.process === process);
  const queued = queuedWriter(process, hang, words.slice(0, MAX_EXAMINED.words));
  const pending = new Set([...(queued ? [holdUp(queued.work), queued.work] : []), ...process.streams.pending]);
  const threads = threadsAwaitingWork(process);
  // A copy that the host is waiting in has the same line as the host.
  const isShown = ({ request, copy, stack }: Work): boolean =>
    request !== undefined && !(copy && threads.some(({ call }) => call.stack[0] === stack[0]));
  const notes: Note[] = [
    ...threads.slice(0, MAX_SHOWN.threads).map(({ thread, call, work }) => ({
      text: NOTES.blocked(thread.describe(), call.name, holdUp(work), work.incidental),
      stack: call.stack,
      threads: thread.identify(),
    })),
    ...(process.stateOf(LibcState).status === undefined ? [] : [{ text: NOTES.ended }]),
    ...[...pending]
      .filter(isShown)
      .slice(0, MAX_SHOWN.work)
      .map((work) => ({
        text: NOTES.pending(work, holdUp(work)),
        stack: work.stack,
        stream: work.origin.stream,
      })),
    ...(queued?.stack ? [{ text: NOTES.wouldWrite(queued.work, queued.word), stack: queued.stack }] : []),
  ];
  const atGridBarrier = hang.warpWaiters.filter(isAtGridBarrier).find(({ agent }) => agent.process === process);
  if (atGridBarrier) {
    const { launch } = atGridBarrier.agent;
    const left = exitedBlocks(launch);
    const waitsFor = (waiter: Waiter): string | undefined => (isAtGridBarrier(waiter) ? NOTES.grid : undefined);
    return { notes, waitsFor, ...(left.length > 0 && CAUSES.leftGrid(launch, left)) };
  }
  const cause = queued ? CAUSES.queued(queued.word, chainFrom(queued.work)) : blockedHost(process, words);
  return { notes, isLastResort: true, ...cause };
}

function isAtGridBarrier({ agent, polls: [poll] }: Waiter): boolean {
  return poll !== undefined && identifyAddress(agent, poll.lane, poll.address, poll.bytes)?.name === GRID_COUNTER;
}

/** A launch or a copy that would write an awaited word, and is queued behind the kernel that waits for it. */
function queuedWriter(
  { streams, memory }: Process,
  hang: Hang,
  words: readonly AwaitedWord[],
): { work: Work; word: AwaitedWord; stack?: Note['stack'] } | undefined {
  const waiting = [...streams.pending]
    .filter((work) => work.request && holdUp(work) !== work)
    .slice(0, MAX_EXAMINED.work);
  for (const word of words) {
    const { waiter, poll } = word;
    const running = isWarp(waiter.agent) ? waiter.agent.launch : undefined;
    for (const work of waiting) {
      const [to = 0n, , size = 0n] = work.copy?.args ?? [];
      const offset = poll.address - (memory.find(to)?.start ?? Infinity) - Number(to & 0xffffffffn);
      if (offset >= 0 && offset < size) return { work, word };
      // The next launch of the same kernel is more likely the next iteration than the partner, unless it is on another stream.
      if (
        !work.launch ||
        (work.launch.kernel === running?.request.kernel &&
          work.launch.stream === running.request.stream &&
          !isPeer(work, word))
      )
        continue;
      const [stack] = hang.writesIn(work.launch, word);
      // The report already says where the waiting kernel itself writes.
      if (stack) return { work, word, stack: work.launch.kernel === running?.request.kernel ? undefined : stack };
    }
  }
  return undefined;
}

/** Whether a second launch of the waiting kernel can be its partner: it has other arguments, and no thread has left. */
function isPeer({ launch }: Work, { waiter: { agent } }: AwaitedWord): boolean {
  if (!isWarp(agent) || `${launch?.parameters}` === `${agent.launch.request.parameters}`) return false;
  return agent.launch.blockCount === 1 && agent.launch.gpu.launches.length === 1;
}

function blockedHost(process: Process, words: readonly AwaitedWord[]): Headline | undefined {
  const threads = threadsAwaitingWork(process);
  const surprised = threads.find(({ work }) => work.incidental);
  const shared = words.find(({ poll }) => isSharedWithHost(process, poll));
  const [blocked, word] = [surprised ?? threads[0], shared ?? words[0]];
  if (!blocked || !word || !(surprised || shared)) return undefined;
  const { thread, call, work } = blocked;
  const facts = {
    kernel: word.waiter.agent.functionName,
    word: polledBy(word.waiter, word.poll),
    who: thread.describe(),
    call: call.name,
    awaited: holdUp(work).name,
  };
  return work.incidental
    ? CAUSES.incidental(facts, work.incidental, shared !== undefined)
    : CAUSES.sharedWithHost(facts);
}
