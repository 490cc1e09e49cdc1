import type { Routines } from '../engine/routines.ts';

/** A rank polls only while it has a call that is not complete, so a send that it put off is never made. */
export const progressStarvation: Partial<Routines> = {
  keepsPolling: ({ running }) => running.some(({ event }) => !event.hasFired),
};
