import type { CallStack } from '../../support/findings.ts';
import type { HostCodeView } from '../events/views.ts';

/** A host thread that must act before a wait can end. */
export interface Holder {
  readonly thread: HostCodeView;
  /** Where it took the lock, if that is what it holds. */
  readonly stack?: CallStack;
}

/** Something that host code waits for: work on a stream, a lock, a message. */
export interface Wait {
  /** Asked until it is true, and never after. */
  isOver(): boolean;
  /** Completes "it waits for". */
  describe(): string;
  /** Calls `wake` when it is over. Without this, the machine asks `isOver` after every turn. */
  whenOver?(wake: () => void): void;
  /** The object that is waited on, such as "the mutex `lock`". */
  readonly resource?: string;
  /** The owners of a lock, or the thread that is being joined. */
  heldBy?(): readonly Holder[];
}

/** Host code that may block. It is written once, as a generator that yields whatever it must wait for. */
export type Blocking<Value = void> = Generator<Wait, Value, void>;

export function* until(isOver: Wait['isOver'], describe: Wait['describe']): Blocking {
  if (!isOver()) yield { isOver, describe };
}
