/** Something that host code waits for: work on a stream, a lock, a message. */
export interface Wait {
  /** Asked until it is true, and never after. */
  isOver(): boolean;
  /** Completes "it waits for". */
  describe(): string;
  /** Calls `wake` when it is over. Without this, the machine asks `isOver` after every turn. */
  whenOver?(wake: () => void): void;
}

/** Host code that may block. It is written once, as a generator that yields whatever it must wait for. */
export type Blocking<Value = void> = Generator<Wait, Value, void>;

export function* until(isOver: Wait['isOver'], describe: Wait['describe']): Blocking {
  if (!isOver()) yield { isOver, describe };
}
