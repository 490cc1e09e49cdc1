import { type Blocking, until } from '../../sim/index.ts';
import { growingSpan, type Span } from './spans.ts';
import type { RankTeam } from './team.ts';
import type { TreeNode } from './trees.ts';

/** Where an operation's room starts, in this rank's scratch space and in its parent's. */
export interface Grant {
  readonly own: number;
  readonly parent: number;
}

/**
 * The target of a team's long messages. It is a bump allocator, and each sender works out its parent's
 * offset for itself, so the only message is a "clear" when a rank starts again from 0.
 */
export class Scratch {
  readonly space: Span;
  private tickets = 0;
  private serving = 0;
  private users = 0;
  /** Of the tree that the offsets hold for. */
  private root?: number;
  private ownOffset = 0;
  private parentOffset = 0;
  /** Those not yet used, by rank of the job. */
  private readonly clears = new Map<number, number>();

  constructor(private readonly team: RankTeam) {
    this.space = growingSpan(team.settings.scratch);
  }

  hearClear(from: number): void {
    this.clears.set(from, (this.clears.get(from) ?? 0) + 1);
  }

  /** Requests are served in order. `need` gives the bytes for a node with so many children. */
  *acquire(root: number, { parent, children }: TreeNode, need: (children: number) => number): Blocking<Grant> {
    const ticket = this.tickets++;
    yield* until(
      () => this.serving === ticket,
      () => 'an earlier call to be given scratch space',
    );
    const isNewTree = root !== this.root;
    const [ownBytes, parentBytes] = [need(children.length), parent ? need(parent.children) : 0];
    this.root = root;
    if (isNewTree || this.ownOffset + ownBytes > this.space.length) yield* this.clear(children);
    if (parent && (isNewTree || this.parentOffset + parentBytes > this.space.length)) {
      yield* this.awaitClear(parent.rank);
    }
    const grant = { own: this.ownOffset, parent: this.parentOffset };
    this.ownOffset += ownBytes;
    this.parentOffset += parentBytes;
    this.users++;
    this.serving++;
    return grant;
  }

  release(): void {
    this.users--;
  }

  private *clear(children: TreeNode['children']): Blocking {
    yield* until(
      () => this.users === 0,
      () => 'earlier calls to finish with the scratch space',
    );
    this.ownOffset = 0;
    for (const { rank } of children) yield* this.team.send(rank, { handler: 'clear' });
  }

  private *awaitClear(parent: number): Blocking {
    const { team, clears } = this;
    const from = team.members[parent];
    yield* until(
      () => Boolean(clears.get(from)),
      () => `${team.name(parent)} to clear its scratch space`,
    );
    clears.set(from, (clears.get(from) as number) - 1);
    this.parentOffset = 0;
  }
}
