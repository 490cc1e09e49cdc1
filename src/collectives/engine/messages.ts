/** Sets one state of an operation's entry in the point-to-point table. */
export interface Signal {
  readonly slot: number;
  readonly value: number;
}

interface Data {
  readonly offset: number;
  readonly payload: Uint8Array;
}

/** What one rank's operation tells another's. */
export type OperationBody =
  | ({ readonly handler: 'signal' } & Signal)
  /** Adds one to the entry's counter. */
  | { readonly handler: 'advance' }
  | ({ readonly handler: 'eager' } & Data & Signal)
  | ({ readonly handler: 'counting' } & Data)
  /** Copies to a buffer that the receiver exposed, and takes one off its counter. */
  | ({ readonly handler: 'copy'; readonly window: number } & Data)
  | ({ readonly handler: 'scratch' } & Data & Signal)
  /** Copies to an exposed buffer unseen by the receiver's operation, and is answered with `advance`. */
  | ({ readonly handler: 'put'; readonly window: number } & Data);

export type MessageBody =
  | (OperationBody & { readonly sequence: number })
  | { readonly handler: 'barrier'; readonly phase: number; readonly round: number }
  /** The sender's scratch space is empty. */
  | { readonly handler: 'clear' };

export const CATEGORIES = {
  signal: 'short',
  advance: 'short',
  clear: 'short',
  barrier: 'barrier',
  eager: 'medium',
  counting: 'medium',
  copy: 'medium',
  scratch: 'long',
  put: 'long',
} as const satisfies Record<MessageBody['handler'], string>;

/** `from` and `to` are ranks of the job. */
export interface Envelope {
  readonly from: number;
  readonly to: number;
  readonly team: number;
  readonly body: MessageBody;
  /** A handler cannot wait, so its reply needs no credit. */
  readonly isReply?: boolean;
}

export interface Message extends Envelope {
  /** Counts the sender's messages. */
  readonly serial: number;
  /** In modelled time. */
  readonly arrival: number;
}
