import type { HostCall } from '../libc/call.ts';
import type { Process } from '../libc/process.ts';
import { describeAddress, type Explanation, type Hang, type Poll, type Work } from '../sim/index.ts';
import type { Note } from '../support/findings.ts';
import { capitalize } from '../support/text.ts';

/** The host is blocked in a call until some work ends. */
export interface Wait {
  readonly call: HostCall;
  readonly work: Work;
}

const MAX_WORK_SHOWN = 3;

/** What is under way, and holds `work` up. */
function holdUp(work: Work): Work {
  let found = work;
  while (found.prerequisites.length > 0) found = found.prerequisites.find(({ isDone }) => !isDone) as Work;
  return found;
}

/** Adds what the host waits for and what is queued. It names the cause if the device polls a word of the host's. */
export function explainHang({ gpu, streams }: Process, { waiters }: Hang, wait: Wait | undefined): Explanation {
  const pending = [...streams.pending].filter(({ request }) => request).slice(0, MAX_WORK_SHOWN);
  const notes = pending.map((work): Note => {
    const { name, stack, prerequisites } = work;
    const fate = prerequisites.length > 0 ? `queued here, and waits for ${holdUp(work).name} to end` : 'launched here';
    return { text: `${name.startsWith('the ') ? capitalize(name) : name} was ${fate}.`, stack };
  });
  if (!wait) return { notes };
  const { call, work } = wait;
  const where = call.name.startsWith('__') ? 'at a target construct' : `in ${call.name}`;
  const awaited = holdUp(work).name;
  notes.unshift({ text: `The host waits here, ${where}, for ${awaited} to end.`, stack: call.stack });
  const isShared = ({ address }: Poll): boolean =>
    gpu.memory.table.entries.some(
      (entry) => entry?.residence && !entry.freedAt && address >= entry.start && address < entry.start + entry.size,
    );
  const spinner = waiters.find(({ warp, polls }) => warp.block.launch.gpu === gpu && polls.some(isShared));
  const poll = spinner?.polls.find(isShared);
  if (!spinner || !poll) return { notes };
  const word = describeAddress(spinner.warp, poll.lane, poll.address, poll.bytes);
  return {
    notes,
    isLastResort: true,
    message: `${spinner.warp.block.launch.kernelName} hangs: it waits on ${word}, which it shares with the host, while the host waits ${where} for ${awaited} to end.`,
    hint: 'Answer the kernel first, or poll with a stream query. Copies on the default stream, and frees, wait too.',
  };
}
