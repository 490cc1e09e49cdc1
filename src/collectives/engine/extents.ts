import type { DataCall } from './calls.ts';

/** How many blocks of each buffer a rank needs for a call. */
export function blocksOf(kind: DataCall['kind'], ranks: number, isRoot: boolean): { dst: number; src: number } {
  const atRoot = (blocks: number): number => (isRoot ? blocks : 0);
  switch (kind) {
    case 'broadcast':
      return { dst: 1, src: atRoot(1) };
    case 'scatter':
      return { dst: 1, src: atRoot(ranks) };
    case 'gather':
      return { dst: atRoot(ranks), src: 1 };
    case 'gatherAll':
      return { dst: ranks, src: 1 };
    case 'exchange':
      return { dst: ranks, src: ranks };
    case 'reduceToOne':
      return { dst: atRoot(1), src: 1 };
    case 'reduceToAll':
      return { dst: 1, src: 1 };
  }
}

export const hasRoot = (kind: string): boolean => /^(broadcast|scatter|gather|reduceToOne(With)?)$/.test(kind);
