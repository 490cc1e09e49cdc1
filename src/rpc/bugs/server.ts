import type { Server } from '../host/server.ts';
import type { ServerCode } from '../host/steps.ts';

type Change = (Base: typeof Server) => typeof Server;

const sizeAlone: Change = (Base) =>
  class extends Base {
    override readonly inlineBytes = 0;
  };

/** The host's half of each known bug or variant that has one. */
export const SERVER_CHANGES: Readonly<Record<string, Change | undefined>> = {
  'size-alone': sizeAlone,
  'stale-outbox': sizeAlone,

  'client-answers-doorbell': (Base) =>
    class extends Base {
      override *answerDoorbell(): ServerCode {}
    },

  'null-event-mailbox': (Base) =>
    class extends Base {
      static override readonly hasEventMailbox = false;
    },

  'lost-at-teardown': (Base) =>
    class extends Base {
      override nextRequest(start: number): number | undefined {
        return this.sharedState.closing ? undefined : super.nextRequest(start);
      }
    },

  'wrong-wave-size': (Base) =>
    class extends Base {
      static override lanesFor(kernelLanes: number): number {
        return kernelLanes === 32 ? 64 : 32;
      }
    },

  'close-without-flip': (Base) =>
    class extends Base {
      override *returnPackets(): ServerCode {}
    },

  'no-second-look': (Base) =>
    class extends Base {
      override isStillWaiting(): boolean {
        return true;
      }
    },
};
