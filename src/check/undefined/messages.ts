import type { Finding, Note } from '../../support/findings.ts';
import type { Site } from '../sites.ts';
import type { Origin } from './taint.ts';

/** What threads can do with an undefined value that is an error. Each is a verb in the plural and its object. */
export const USES = {
  branch: 'branch on it',
  address: 'use it in an address',
  extent: 'use it in an address or a length',
  fill: 'give it to memset',
  atomicOperand: 'give it to an atomic',
  atomicTarget: 'update it atomically',
  mask: 'use it as a mask',
  barrier: 'give it to a barrier',
  callee: 'call through it',
  result: 'store it in a buffer',
  hostRead: 'read it',
  operand: 'compute with it',
  native: (name: string): string => `give it to ${name}`,
};

const WORDING = {
  memory: {
    kind: 'uninitialized',
    message: (who: string, what: string): string => `${who} uses the value of ${what}, which nothing has written.`,
    source: 'It is read here.',
    hint: 'Write it before it is read, or read only the part that has been written.',
  },
  shuffle: {
    kind: 'bad-mask',
    message: (who: string, what: string): string =>
      `${who} uses the result of a shuffle from ${what}, which takes no part in it.`,
    source: 'The shuffle is here.',
    hint: 'Have that lane take part and name it in the mask, or discard what is read from it.',
  },
} as const;

export interface UndefinedUse extends Pick<Note, 'threads' | 'memory'> {
  readonly origin: Origin;
  /** "A thread" or "The host". */
  readonly subject: string;
  /** The name of the memory, or of the lane that was absent. */
  readonly source: string;
  readonly user: Site;
  /** All the users so far and what they do, such as "Lanes 0-3 of warp 0 branch on it". */
  readonly doing: string;
}

export function undefinedUse({ origin, subject, source, user, doing, threads, memory }: UndefinedUse): Finding {
  const wording = WORDING[origin.kind];
  const read = memory && { memory, access: 'read' as const };
  const use = { text: `${doing} here.`, stack: user.stack, threads };
  return {
    kind: wording.kind,
    severity: 'error',
    message: wording.message(subject, source),
    notes:
      user.lines === origin.site.lines
        ? [{ ...use, ...read }]
        : [{ text: wording.source, stack: origin.site.stack, ...read }, use],
    hint: wording.hint,
  };
}
