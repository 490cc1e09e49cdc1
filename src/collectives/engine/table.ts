import { growingSpan, type Span } from './spans.ts';

/** Where the messages for one operation land. Everything starts as zero. */
export class TableEntry {
  counter = 0;
  readonly data: Span;
  private readonly states = new Map<number, number>();

  constructor(dataBytes: number) {
    this.data = growingSpan(dataBytes);
  }

  state(slot: number): number {
    return this.states.get(slot) ?? 0;
  }

  setState(slot: number, value: number): void {
    this.states.set(slot, value);
  }
}

/** A team's point-to-point table. A message may come before its operation starts, so either one makes the entry. */
export class OperationTable {
  private readonly entries = new Map<number, TableEntry>();

  constructor(private readonly dataBytes: number) {}

  get size(): number {
    return this.entries.size;
  }

  entry(sequence: number): TableEntry {
    const entry = this.entries.get(sequence) ?? new TableEntry(this.dataBytes);
    this.entries.set(sequence, entry);
    return entry;
  }

  free(sequence: number): void {
    this.entries.delete(sequence);
  }
}
