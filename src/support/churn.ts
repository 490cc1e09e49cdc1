const DELETIONS_PER_COPY = 256;

/**
 * Says when to replace a Map or Set, whose entries come and go by the million, with a copy. V8 links each hash table that
 * it has outgrown to the next. Once one of those is in the old generation, the chain keeps every entry since then alive.
 */
export class Churn {
  private deletions = 0;

  isDue({ size }: { readonly size: number }): boolean {
    if (++this.deletions < Math.max(DELETIONS_PER_COPY, size)) return false;
    this.deletions = 0;
    return true;
  }
}
