import { counted } from '../support/text.ts';
import type { ThreadSet } from './thread-set.ts';

/** What the threads that miss a barrier do instead. */
const INSTEAD = {
  barrier: 'wait at a different barrier, here',
  parked: 'stay parked here',
  bypassed: 'go round it and carry on here',
  returned: 'return before it, by this branch',
  round: 'come to it in another round of the loop',
};
export type Absence = keyof typeof INSTEAD;

const MOVE_IT = 'Move the barrier out of the branch or loop, and make only the work around it conditional.';

/** @param lenientDevice names a device that lets it pass. */
export function divergence(absence: Absence, lenientDevice?: string): { message: string; hint: string } {
  if (absence === 'round') {
    return {
      message: 'Warps of a block meet at one barrier in different rounds of a loop, since some skipped it in a round.',
      hint: 'Have every thread come to the barrier in every round: skip only the work around it.',
    };
  }
  const leniency = lenientDevice
    ? ` ${lenientDevice} counts whole warps and lets that pass, but other devices do not.`
    : '';
  if (absence !== 'returned')
    return {
      message: `Only some of a block's threads come to a barrier that all must reach.${leniency}`,
      hint: MOVE_IT,
    };
  return {
    message: `Some work-items of a work-group return before a barrier, which in OpenCL all must reach.${leniency}`,
    hint: 'In place of the early return, keep every work-item for the barriers and guard only its loads and stores.',
  };
}

const inRound = (round?: number): string => (round === undefined ? '' : `, in round ${round + 1}`);

export const NOTES = {
  present: (threads: ThreadSet, round?: number) => `${threads.doing('wait')} at it here${inRound(round)}.`,
  absent: (threads: ThreadSet, absence: Absence, round?: number) =>
    round === undefined ? `${threads.doing(INSTEAD[absence])}.` : `${threads.doing('wait')} at it${inRound(round)}.`,
  skip: 'This branch can skip it for some threads and not for others.',
  secondArrival: (threads: ThreadSet, id: number) =>
    `${threads.doing('arrive')} here a second time, before barrier ${id} has opened.`,
  firstArrival: 'The first arrival was here.',
};

export const doubleArrival = (kernel: string, id: number, threads: number): { message: string; hint: string } => ({
  message:
    `${kernel} hangs: threads arrived twice at barrier ${id} before it opened. It counts ${counted(threads, 'arrival')}, ` +
    'whoever makes them, so it opened without some threads, and its users have been out of step since.',
  hint: 'A warp that only arrives must not get round to the same barrier again before it opens: make it wait there.',
});
