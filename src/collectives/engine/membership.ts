import { type Blocking, until } from '../../sim/index.ts';
import { IN_NOSYNC, NO_TEAM, OUT_MYSYNC, WORLD } from '../device/wire.ts';
import { Misuse } from './calls.ts';
import type { CallEvent } from './event.ts';
import { hostSpan } from './spans.ts';
import { RankTeam } from './team.ts';

const ID_BITS = 12;

/** The ids that one rank can give to the teams that it leads. Its own rank is in their high bits. */
export class TeamIds {
  private readonly taken = new Set([WORLD]);
  private next = 0;

  constructor(private readonly rank: number) {}

  /** Goes round them all before it repeats one, so that a stale id is noticed. */
  allocate(): number {
    for (let tried = 0; tried < 1 << ID_BITS; tried++) {
      const id = (this.rank << ID_BITS) + (this.next++ % (1 << ID_BITS));
      if (this.taken.has(id)) continue;
      this.taken.add(id);
      return id;
    }
    throw new Misuse('this rank leads as many teams as there are ids', 'Destroy teams that are no longer needed.');
  }

  free(id: number): void {
    this.taken.delete(id);
  }
}

/** What each rank tells the others: its colour, its key, and the id that it would give its team. */
const OFFER_WORDS = 3;

/** Groups ranks by colour, and orders them by key and then by rank. The event's result is the new team. */
export function splitTeam(parent: RankTeam, color: number, key: number, event: CallEvent): Blocking {
  const { host, size } = parent;
  const ownId = host.teamIds.allocate();
  const offers = new Int32Array(OFFER_WORDS * size);
  const [dst, src] = [offers, Int32Array.of(color, key, ownId)].map(({ buffer }) => hostSpan(new Uint8Array(buffer)));
  const flags = IN_NOSYNC | OUT_MYSYNC;
  const exchanged = host.start(parent, {
    kind: 'gatherAll',
    root: 0,
    dst,
    src,
    bytes: src.length,
    flags,
    isInternal: true,
  });
  const barrier = parent.consensus.allocate();

  function* join(): Blocking {
    yield* until(
      () => exchanged.hasFired,
      () => "the other ranks' colours",
    );
    const group = parent.members
      .map((member, rank) => ({ member, offer: offers.subarray(OFFER_WORDS * rank) }))
      .filter(({ offer }) => offer[0] === color)
      .sort((one, other) => one.offer[1] - other.offer[1]);
    const id = color < 0 ? NO_TEAM : group[0].offer[2];
    const members = group.map(({ member }) => member);
    if (id !== ownId) host.teamIds.free(ownId);
    if (id !== NO_TEAM) host.teams.set(id, new RankTeam(host, id, members));
    // No message may come for the team until every member knows of it.
    yield* host.blockOnBarrier(parent, barrier);
    event.fire(id);
  }
  return join();
}

export function destroyTeam(team: RankTeam, event: CallEvent): Blocking {
  const { host, id } = team;
  const barrier = team.consensus.allocate();

  function* leave(): Blocking {
    yield* until(
      () => host.running.every((running) => running.team !== team || running.event === event),
      () => "the team's earlier calls",
    );
    yield* host.blockOnBarrier(team, barrier);
    host.teams.delete(id);
    host.teamIds.free(id);
  }
  return leave();
}
