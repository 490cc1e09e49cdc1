import type { Allocation } from '../../sim/index.ts';
import type { MissCost, MissCosts } from './l2-contents.ts';

/**
 * What is in the whole device's L2, for a sample that sees no other block. It takes that to be the smallest buffers
 * that fit there together. Those are the ones that blocks share, and a scale model's own L2 is too small for them.
 */
export class Residents implements MissCosts {
  private buffers: readonly Readonly<Allocation>[] = [];

  constructor(private readonly bytes: number) {}

  choose(all: Iterable<Readonly<Allocation>>): void {
    let used = 0;
    const fits = ({ size }: Readonly<Allocation>): boolean => {
      used += size;
      return used <= this.bytes;
    };
    this.buffers = [...all].sort((a, b) => a.size - b.size).filter(fits);
  }

  claim(address: number): MissCost {
    const isResident = this.buffers.some(({ start, size }) => address >= start && address < start + size);
    return isResident ? 'nothing' : 'bandwidth and latency';
  }
}
