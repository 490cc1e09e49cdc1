import type { InitialRegion } from '../scenario/data/contents.ts';
import type { Place } from '../scenario/format/place.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { counted } from '../support/text.ts';
import type { Prepared } from './prepare.ts';

/** Something that holds on some of a job's ranks. */
export type Ranked<Item> = Item & { readonly ranks: readonly number[] };

const RANKED_KEY = /^(.+)@(0|[1-9]\d*)$/;

export const hasRank = (key: string): boolean => RANKED_KEY.test(key);

/** Reads a section whose keys are names. `name@2` speaks for rank 2, and `name` for the ranks without such a key. */
export function byRank<Spec, Item>(
  { spec: { ranks } }: Scenario,
  entries: Readonly<Record<string, Spec>>,
  section: Place,
  read: (name: string, spec: Spec, place: Place) => Item,
): Ranked<Item>[] {
  const all = [...Array(ranks).keys()];
  return Object.entries(entries).map(([key, spec]) => {
    const [, name = key, rank] = RANKED_KEY.exec(key) ?? [];
    const place = section.at(key);
    if (Number(rank) >= ranks)
      throw place.error(`there is no rank ${rank}: the scenario has ${counted(ranks, 'rank')}`);
    const holders = rank ? [Number(rank)] : all.filter((other) => !Object.hasOwn(entries, `${name}@${other}`));
    return { ...read(name, spec, place), ranks: holders };
  });
}

export interface RankBuffer {
  readonly buffer: InitialRegion;
  readonly rank: number;
  /** Its name, with the rank if there are several. */
  readonly label: string;
}

export const bufferLabel = (name: string, rank: number, ranks: number): string =>
  ranks > 1 ? `${name}@${rank}` : name;

export function everyBuffer({ scenario, buffers }: Prepared): RankBuffer[] {
  const { ranks } = scenario.spec;
  return [...buffers.values()].flatMap((buffer) =>
    Array.from({ length: ranks }, (_, rank) => ({ buffer, rank, label: bufferLabel(buffer.name, rank, ranks) })),
  );
}
