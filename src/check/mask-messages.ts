import { formatLanes, lanesOf, type Mask } from '../support/masks.ts';
import { capitalize } from '../support/text.ts';
import type { ThreadSet } from './thread-set.ts';

const NAME_CALLERS = 'Name only the lanes that make the call: take a ballot before the branch, and use it as the mask.';

export const PROBLEMS = {
  unnamedCaller: {
    message: 'A lane calls a lane operation with a mask that leaves it out.',
    hint: 'A mask is not a filter: name every caller in it, or keep the other lanes from calling.',
  },
  disagreement: {
    message: 'Lanes that name each other in a lane operation give different masks.',
    hint: 'Have every lane that a mask names give that same mask.',
  },
  neverArrives: { message: 'The mask of a lane operation names lanes that never come to it.', hint: NAME_CALLERS },
  absent: {
    message:
      'The mask of a lane operation names lanes that are elsewhere. A lockstep warp goes on without them, ' +
      'but under independent scheduling it would wait.',
    hint: NAME_CALLERS,
  },
};

const hex = (mask: Mask): string => `0x${mask.toString(16)}`;

export const NOTES = {
  callers: (threads: ThreadSet, members: Mask) => `${threads.doing('give')} the mask ${hex(members)} here.`,
  otherMask: (lanes: Mask, members: Mask) => `${capitalize(formatLanes(lanes))} gave the mask ${hex(members)} here.`,
  elsewhere: (lanes: Mask, state: 'parked' | 'waiting') =>
    `${capitalize(formatLanes(lanes))} ${lanesOf(lanes).length === 1 ? 'is' : 'are'} ${state} here instead.`,
};
