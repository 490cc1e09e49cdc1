import { announceReady } from '../algorithms/rendezvous.ts';
import { selectTwoSidedGather } from '../algorithms/select.ts';
import type { Host } from './host.ts';

/** The parts of the engine that a known bug may replace. */
export interface Routines {
  /** Chooses the gather that a gather-all begins with. It must end at the root only once every block is there. */
  readonly selectInnerGather: typeof selectTwoSidedGather;
  readonly announceReady: typeof announceReady;
  /** Keeps the messages of one barrier apart from those of the next. */
  barrierPhase(count: number): number;
  /** A blocking barrier's try, which polls the network. */
  tryOutsideProgress(host: Host, attempt: () => boolean): boolean;
  /** Others may need a rank to handle or pass on their messages after its own calls are complete. */
  keepsPolling(host: Host): boolean;
}

export const ROUTINES: Routines = {
  selectInnerGather: selectTwoSidedGather,
  announceReady,
  barrierPhase: (count) => count % 2,
  tryOutsideProgress: (host, attempt) => host.withoutProgress(attempt),
  keepsPolling: () => true,
};
