import { describeOpcode } from '../../layout.ts';

/** The seconds for which a handler may hold a run up, unless its module exports a `timeLimit`. */
export const DEFAULT_TIME_LIMIT = 20;

export const STALL_HINT = 'If it needs longer, give its module `export const timeLimit = SECONDS`.';

export const describeStall = (opcode: number, seconds: number): string =>
  `the handler for ${describeOpcode(opcode)} has neither returned nor moved a packet in ${seconds} seconds`;

/** The words that a watched thread shares with its watcher. `steps` is odd while a handler runs. */
export const PULSE = { steps: 0, opcode: 1, words: 2 };

export interface StallWatch {
  readonly pulse: Int32Array;
  readonly file: string;
  readonly seconds: number;
}
