/** What a handler was doing when it had to wait. */
export const ACTIVITIES = ['idle', 'receive', 'send'] as const;

/** Plain numbers, so that a worker can publish it. It lasts while the 32-bit word at `address` holds `value`. */
export interface Wait {
  readonly activity: (typeof ACTIVITIES)[number];
  readonly address: number;
  readonly value: number;
  readonly port: number;
  /** How many packets the handler has already moved in that direction. */
  readonly done: number;
}

/** The exception: it lasts until there is a request to serve. */
export const IDLE: Wait = { activity: 'idle', address: 0, value: 0, port: 0, done: 0 };

/** Host code. It yields before each access to shared memory, with a `Wait` if it may be unable to go on. */
export type Steps<Result = void> = Generator<Wait | undefined, Result, void>;

/** A way of breaking the protocol that only the server can see. */
export type Breach = 'no-request' | 'abandoned' | 'unhandled' | 'no-function' | 'oversized';

export class BreachError extends Error {
  constructor(readonly breach: Breach) {
    super(breach);
  }
}
