/* Memory as lines of 32 words, which is how this folder remembers who touched what. Addresses are physical. */

const LINE_BITS = 7;
const PAGE_BITS = 8;
const PAGE_LINES = 2 ** PAGE_BITS;

export const addressOfWord = (line: number, word: number): number => line * 2 ** LINE_BITS + 4 * word;
export const lowestWord = (words: number): number => 31 - Math.clz32(words & -words);

/** Calls `visit` for each line of some bytes, with a bit for each of its words that they touch. */
export function forEachLine(address: number, bytes: number, visit: (line: number, words: number) => void): void {
  const [first, last] = [address >>> 2, (address + bytes - 1) >>> 2];
  for (let line = first >>> 5; bytes > 0 && line <= last >>> 5; line++) {
    const from = line === first >>> 5 ? -1 << (first & 31) : -1;
    visit(line, line === last >>> 5 ? from & (-1 >>> (31 - (last & 31))) : from);
  }
}

/** @param runs are pairs of an address and a count of bytes. */
export function forEachLineOfRuns(runs: readonly number[], visit: (line: number, words: number) => void): void {
  for (let i = 0; i < runs.length; i += 2) forEachLine(runs[i], runs[i + 1], visit);
}

export class LineTable<Item> {
  private readonly pages = new Map<number, (Item | undefined)[]>();
  private recentIndex = -1;
  private recent: (Item | undefined)[] | undefined = undefined;

  get isEmpty(): boolean {
    return this.pages.size === 0;
  }

  get(line: number): Item | undefined {
    return this.pageOf(line)?.[line & (PAGE_LINES - 1)];
  }

  set(line: number, item: Item | undefined): void {
    let page = this.pageOf(line);
    if (!page) {
      if (item === undefined) return;
      page = this.recent = new Array(PAGE_LINES).fill(undefined);
      this.pages.set(this.recentIndex, page);
    }
    page[line & (PAGE_LINES - 1)] = item;
  }

  clear(): void {
    this.pages.clear();
    this.recent = undefined;
  }

  private pageOf(line: number): (Item | undefined)[] | undefined {
    if (line >>> PAGE_BITS !== this.recentIndex) {
      this.recentIndex = line >>> PAGE_BITS;
      this.recent = this.pages.get(this.recentIndex);
    }
    return this.recent;
  }
}
