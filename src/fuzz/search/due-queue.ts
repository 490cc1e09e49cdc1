/** A binary heap that gives the item that is due first. */
export class DueQueue<Item> {
  /** When the last item that was taken had been due. */
  now = 0;
  private readonly items: Item[] = [];
  private readonly dues: number[] = [];

  get size(): number {
    return this.items.length;
  }

  add(item: Item, due: number): void {
    let at = this.items.length;
    for (; at > 0 && this.dues[(at - 1) >> 1] > due; at = (at - 1) >> 1) this.move((at - 1) >> 1, at);
    this.items[at] = item;
    this.dues[at] = due;
  }

  take(): Item | undefined {
    const { items, dues } = this;
    if (items.length === 0) return undefined;
    const first = items[0];
    const last = items.length - 1;
    this.now = dues[0];
    let at = 0;
    for (let child = 1; child < last; at = child, child = 2 * at + 1) {
      if (child + 1 < last && dues[child + 1] < dues[child]) child++;
      if (dues[last] <= dues[child]) break;
      this.move(child, at);
    }
    this.move(last, at);
    items.pop();
    dues.pop();
    return first;
  }

  private move(from: number, to: number): void {
    this.items[to] = this.items[from];
    this.dues[to] = this.dues[from];
  }
}
