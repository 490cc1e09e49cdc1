/** Something that happens at `ready`. It is in at most one calendar, once. */
export interface Timed<Item> {
  ready: number;
  following?: Item;
}

const SPAN = 2048;

/** A queue of events in order of their cycle, and within a cycle in order of arrival. It has a bucket for each near cycle. */
export class Calendar<Item extends Timed<Item>> {
  /** The cycle of the event that was last looked at. */
  now = 0;
  private base = 0;
  private bucket = 0;
  private near = 0;
  private readonly firsts = new Array<Item | undefined>(SPAN).fill(undefined);
  private readonly lasts = new Array<Item | undefined>(SPAN).fill(undefined);
  private far: Item[] = [];

  add(item: Item): void {
    const offset = item.ready - this.base;
    if (offset >= SPAN) {
      this.far.push(item);
      return;
    }
    const bucket = Math.max(this.bucket, offset | 0);
    const last = this.lasts[bucket];
    item.following = undefined;
    if (last) last.following = item;
    else this.firsts[bucket] = item;
    this.lasts[bucket] = item;
    this.near++;
  }

  /** Moves `now` to the next event, and leaves that in the queue. */
  peek(): Item | undefined {
    if (this.near === 0 && !this.turnPage()) return undefined;
    const { firsts } = this;
    let { bucket } = this;
    while (firsts[bucket] === undefined) bucket++;
    this.bucket = bucket;
    this.now = this.base + bucket;
    return firsts[bucket];
  }

  /** Takes out what `peek` gave. */
  remove({ following }: Item): void {
    this.firsts[this.bucket] = following;
    if (following === undefined) this.lasts[this.bucket] = undefined;
    this.near--;
  }

  private turnPage(): boolean {
    const { far } = this;
    if (far.length === 0) return false;
    this.base = Math.floor(far.reduce((soonest, { ready }) => Math.min(soonest, ready), Infinity));
    this.bucket = 0;
    this.far = [];
    for (const item of far) this.add(item);
    return true;
  }
}
