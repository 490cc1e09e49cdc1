import type { Server } from '../host/server.ts';

type Change = (Base: typeof Server) => typeof Server;

const sizeAlone: Change = (Base) =>
  class extends Base {
    override readonly inlineBytes = 0;
  };

/** The host's half of each known bug or variant that has one. */
export const SERVER_CHANGES: Readonly<Record<string, Change | undefined>> = {
  'size-alone': sizeAlone,
  'stale-outbox': sizeAlone,
};
