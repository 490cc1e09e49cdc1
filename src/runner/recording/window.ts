/** How many entries are kept: the first, the last, and those on either side of a mark. */
export const KEPT = { head: 5000, tail: 3000, beforeMark: 500, afterMark: 100, marks: 8 } as const;

/** Keeps the start and the end of a long series, and what surrounds its first few marks, in bounded memory. */
export class Window<Entry> {
  count = 0;
  private readonly recent: Entry[] = [];
  private readonly marks: number[] = [];

  /** @param settle is told of every entry, in order, whether it is kept. */
  constructor(private readonly settle: (entry: Entry, isKept: boolean) => void) {}

  push(entry: Entry): void {
    const slot = this.count % KEPT.tail;
    if (this.count >= KEPT.tail) this.settle(this.recent[slot], this.matters(this.count - KEPT.tail));
    this.recent[slot] = entry;
    this.count++;
  }

  /** Marks the latest entry. */
  mark(): void {
    if (this.marks.length < KEPT.marks) this.marks.push(this.count - 1);
  }

  close(): void {
    for (let index = this.count - this.recent.length; index < this.count; index++) {
      this.settle(this.recent[index % KEPT.tail], true);
    }
  }

  private matters(index: number): boolean {
    return index < KEPT.head || this.marks.some((at) => index >= at - KEPT.beforeMark && index <= at + KEPT.afterMark);
  }
}
