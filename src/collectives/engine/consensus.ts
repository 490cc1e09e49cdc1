import { advance, FIRST_COUNT, lead } from './counters.ts';
import { Dissemination } from './dissemination.ts';
import type { RankTeam } from './team.ts';

/** Lets any number of operations share a team's one barrier. Their barriers end in the order of their ids. */
export class Consensus {
  readonly barrier: Dissemination;
  private issued = FIRST_COUNT;
  /** A barrier's id while it is due to be notified, and one more while it is being tried. */
  private current = FIRST_COUNT;

  constructor(private readonly team: RankTeam) {
    this.barrier = new Dissemination(team);
  }

  /** Every rank must allocate in the same order, so only the start of a user's call may. */
  allocate(): number {
    const id = this.issued;
    this.issued = advance(id, 2);
    return id;
  }

  /** Only a barrier's owner notifies it, but anyone's try may end it. This is not re-entrant. */
  try(id: number): boolean {
    if (lead(id, this.current) === 1) this.tryCurrent();
    if (id === this.current) {
      this.barrier.notify();
      this.step();
    }
    if (this.current % 2 === 1) this.tryCurrent();
    return lead(this.current, id) >= 2;
  }

  describe(id: number): string {
    return (lead(this.current, id) === 1 && this.barrier.wait?.describe()) || "an earlier call's barrier";
  }

  private tryCurrent(): void {
    if (this.barrier.try()) this.step();
  }

  private step(): void {
    this.current = advance(this.current, 1);
    this.team.host.wake();
  }
}
