import { LINE_BYTES } from '../costs/table.ts';

const WAYS = 8;

/** Spreads `index` over `count` places: neighbours stay apart, and strides that are powers of two do not collide. */
export function spread(index: number, count: number): number {
  const lap = (index / count) | 0;
  return (index + (Math.imul(lap, 0x9e3779b1) >>> 12)) % count;
}

/** The tags of a set-associative cache of sectored lines, which evicts the least recently used. */
export class Cache {
  /** By entry: the owner's bits for the line, which start as 0, and when the last of its sectors arrives. */
  readonly states: Uint16Array;
  readonly arrivals: Float64Array;
  /** The bits of the line that the last look-up evicted, or 0. */
  evicted = 0;
  /** One more than the line's number, or 0. */
  private readonly tags: Int32Array;
  private readonly uses: Uint32Array;
  private readonly sets: number;
  private clock = 0;

  constructor(readonly bytes: number) {
    this.sets = Math.max(1, Math.floor(bytes / LINE_BYTES / WAYS));
    this.tags = new Int32Array(this.sets * WAYS);
    this.uses = new Uint32Array(this.sets * WAYS);
    this.states = new Uint16Array(this.sets * WAYS);
    this.arrivals = new Float64Array(this.sets * WAYS);
  }

  /** The line's entry, which is made if need be. */
  lookUp(line: number): number {
    const { tags, uses } = this;
    const first = spread(line, this.sets) * WAYS;
    let entry = first;
    while (entry < first + WAYS && tags[entry] !== line + 1) entry++;
    this.evicted = 0;
    if (entry === first + WAYS) {
      entry = first;
      for (let other = first + 1; other < first + WAYS; other++) if (uses[other] < uses[entry]) entry = other;
      this.evicted = this.states[entry];
      tags[entry] = line + 1;
      this.states[entry] = 0;
      this.arrivals[entry] = 0;
    }
    uses[entry] = ++this.clock;
    return entry;
  }

  invalidate(): void {
    if (this.clock > 0) this.states.fill(0);
  }
}
