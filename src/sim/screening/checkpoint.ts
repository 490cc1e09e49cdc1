import type { Allocation } from '../memory/global.ts';
import type { Process } from '../process/process.ts';

/** Memory is saved in pieces, of which those that are all zero take no room. */
const CHUNK_BYTES = 2 ** 18;
/** So many pieces are kept for the next launch, since new memory costs more than the copy does. */
const MAX_SPARE_CHUNKS = 1024;

/** A copy of the allocations that a launch may write, and of what observers know of them. */
export class Checkpoint {
  private readonly spare: Uint8Array[] = [];
  private saved: { readonly start: number; readonly bytes: number; readonly chunk?: Uint8Array }[] = [];
  private restores: (() => void)[] = [];

  constructor(private readonly process: Process) {}

  /** They must stay where they are until it is dropped. */
  take(allocations: Iterable<Allocation>): void {
    const { arena, machine } = this.process;
    for (const allocation of allocations) {
      const end = allocation.start + allocation.size;
      for (let start = allocation.start; start < end; start += CHUNK_BYTES) {
        const bytes = Math.min(CHUNK_BYTES, end - start);
        const chunk = arena.isZero(start, bytes) ? undefined : this.roomFor(bytes);
        chunk?.set(arena.u8.subarray(start, start + bytes));
        this.saved.push({ start, bytes, chunk });
      }
      for (const observer of machine.events.copyOfMemory) {
        const restore = observer.copyOfMemory(allocation.start, allocation.size);
        this.restores.push(() => restore(allocation.start));
      }
    }
  }

  restore(): void {
    const { arena } = this.process;
    for (const { start, bytes, chunk } of this.saved) {
      if (chunk) arena.u8.set(chunk, start);
      else if (!arena.isZero(start, bytes)) arena.u8.fill(0, start, start + bytes);
    }
    for (const restore of this.restores) restore();
  }

  drop(): void {
    for (const { chunk } of this.saved)
      if (chunk?.length === CHUNK_BYTES && this.spare.length < MAX_SPARE_CHUNKS) this.spare.push(chunk);
    this.saved = [];
    this.restores = [];
  }

  private roomFor(bytes: number): Uint8Array {
    return (bytes === CHUNK_BYTES && this.spare.pop()) || new Uint8Array(bytes);
  }
}
