import type { Allocation } from '../memory/global.ts';

/** What an observer knew of a block's bytes when that was swapped out. One of the two is called, once. */
export interface SwappedState {
  /** The block is back, at this physical address. Whatever is known of those bytes is of an earlier owner. */
  restore(start: number): void;
  /** It was freed while it was out. */
  discard?(): void;
}

/** An observer that keeps anything by physical address needs one of these. See memory/swap.ts. */
export interface SwapEvents {
  /** Before a block leaves the arena. Its start is a multiple of 4 KiB, and it has the rest of its last page to itself. */
  readonly memorySwapOut?: (allocation: Readonly<Allocation>) => SwappedState | undefined;
  /** Whether the block must stay where it is for now. */
  readonly pinsMemory?: (allocation: Readonly<Allocation>) => boolean;
}

export const noSwapEvents = (): Record<keyof SwapEvents, never[]> => ({ memorySwapOut: [], pinsMemory: [] });
