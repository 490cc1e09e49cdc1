import { LibcState } from '../libc/process.ts';
import { describeAddress, type Explanation, type Hang, type Poll, type Process, type Work } from '../sim/index.ts';
import type { Note } from '../support/findings.ts';
import { capitalize } from '../support/text.ts';
import { isSharedWithHost, threadsAwaitingWork } from './waiters.ts';

const MAX_WORK_SHOWN = 3;

/** What is under way, and holds `work` up. */
function holdUp(work: Work): Work {
  let found = work;
  while (found.prerequisites.length > 0) found = found.prerequisites.find(({ isDone }) => !isDone) as Work;
  return found;
}

/** Adds what the host waits for and what is queued. It names the cause if the device polls a word of the host's. */
export function explainHang(process: Process, { warpWaiters }: Hang): Explanation {
  const { streams } = process;
  const pending = [...streams.pending].filter(({ request }) => request).slice(0, MAX_WORK_SHOWN);
  const notes = pending.map((work): Note => {
    const { name, stack, prerequisites } = work;
    const fate = prerequisites.length > 0 ? `queued here, and waits for ${holdUp(work).name} to end` : 'launched here';
    return { text: `${name.startsWith('the ') ? capitalize(name) : name} was ${fate}.`, stack };
  });
  if (process.stateOf(LibcState).status !== undefined)
    notes.unshift({ text: 'The program has ended without waiting for the device.' });
  const [blocked] = threadsAwaitingWork(process);
  if (!blocked) return { notes };
  const { call, work } = blocked;
  const where = call.name.startsWith('__') ? 'at a target construct' : `in ${call.name}`;
  const awaited = holdUp(work).name;
  notes.unshift({ text: `The host waits here, ${where}, for ${awaited} to end.`, stack: call.stack });
  const isShared = (poll: Poll): boolean => isSharedWithHost(process, poll);
  const spinner = warpWaiters.find(({ agent, polls }) => agent.process === process && polls.some(isShared));
  const poll = spinner?.polls.find(isShared);
  if (!spinner || !poll) return { notes };
  const word = describeAddress(spinner.agent, poll.lane, poll.address, poll.bytes);
  return {
    notes,
    isLastResort: true,
    message: `${spinner.agent.functionName} hangs: it waits on ${word}, which it shares with the host, while the host waits ${where} for ${awaited} to end.`,
    hint: 'Answer the kernel first, or poll with a stream query. Copies on the default stream, and frees, wait too.',
  };
}
