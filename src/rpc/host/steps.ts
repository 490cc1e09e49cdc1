/** What a handler was doing when it had to wait. */
export const ACTIVITIES = ['idle', 'receive', 'send'] as const;

/** A server's wait. It is plain numbers, so that a worker can publish it. It lasts while the 32-bit word at `address` holds `value`. */
export interface PortWait {
  readonly activity: (typeof ACTIVITIES)[number];
  readonly address: number;
  readonly value: number;
  readonly port: number;
  /** How many packets the handler has already moved in that direction. */
  readonly done: number;
}

/** The exception: it lasts until there is a request to serve. */
export const IDLE: PortWait = { activity: 'idle', address: 0, value: 0, port: 0, done: 0 };

/** Host code. It yields before each access to shared memory, with a `Wait` if it may be unable to go on. */
export type ServerCode<Result = void> = Generator<PortWait | undefined, Result, void>;

/** A way of breaking the protocol that only the server can see. */
export type Breach = 'no-request' | 'abandoned' | 'unhandled' | 'no-function' | 'oversized';

export class BreachError extends Error {
  constructor(readonly breach: Breach) {
    super(breach);
  }
}
