export type TreeShape = 'binomial' | 'flat' | { readonly knomial: number } | { readonly nary: number };

/** A child and its descendants: `size` consecutive ranks, from `offset` past the parent. */
interface RankRange {
  readonly offset: number;
  readonly size: number;
}

export interface Child extends RankRange {
  readonly rank: number;
}

/** One rank's place in a tree. */
export interface TreeNode {
  /** Absent at the root. `sibling` is this node's position among the parent's `children`. */
  readonly parent?: RankRange & { readonly rank: number; readonly sibling: number; readonly children: number };
  /** The farthest first, as it has the most to pass on. In a flat tree, the nearest. */
  readonly children: readonly Child[];
  /** Of its subtree. */
  readonly size: number;
}

function subtrees(shape: TreeShape, size: number): RankRange[] {
  if (shape === 'flat') return Array.from({ length: size - 1 }, (_, index) => ({ offset: index + 1, size: 1 }));
  if (shape === 'binomial') return subtrees({ knomial: 2 }, size);
  const starts: number[] = [];
  if ('knomial' in shape) {
    for (let stride = 1; stride < size; stride *= shape.knomial) {
      for (let start = stride; start < Math.min(stride * shape.knomial, size); start += stride) starts.push(start);
    }
  } else {
    const share = Math.ceil(size / shape.nary);
    if (share > 1) starts.push(1);
    for (let start = share; start < size; start += share) starts.push(start);
  }
  return starts.map((offset, index) => ({ offset, size: (starts[index + 1] ?? size) - offset })).reverse();
}

export function nodeOf(shape: TreeShape, ranks: number, root: number, rank: number): TreeNode {
  let [at, size] = [root, ranks];
  let parent: TreeNode['parent'];
  for (;;) {
    const children = subtrees(shape, size).map((range) => ({ ...range, rank: (at + range.offset) % ranks }));
    if (at === rank) return { parent, children, size };
    const distance = (rank - at + ranks) % ranks;
    const sibling = children.findIndex((child) => distance >= child.offset && distance < child.offset + child.size);
    parent = { ...children[sibling], rank: at, sibling, children: children.length };
    ({ rank: at, size } = children[sibling]);
  }
}

/** In a binomial tree, a child's slot at its parent. */
export const ageOf = ({ offset }: RankRange): number => Math.log2(offset);

/** The most children of any node. */
export function fanOut(shape: TreeShape, ranks: number): number {
  const sizes = new Set([ranks]);
  let most = 0;
  for (const size of sizes) {
    const children = subtrees(shape, size);
    most = Math.max(most, children.length);
    for (const child of children) sizes.add(child.size);
  }
  return most;
}
