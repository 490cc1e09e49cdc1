import * as z from 'zod';
import { firstLanes, lanesOf, type Mask } from '../../support/masks.ts';
import { type Schedule, type ScheduleEntry, TURN_CHOICES } from '../../support/schedule.ts';
import { either, mapping, oneOrMore, optionalKeys, whole } from './fields.ts';

const VERSION = 1;
const NO_STALE_CYCLE = 'a cycle cannot have `stale`, since every store becomes visible in the end';
const MAX_LANES = 64;
const LANES_FORM = `lanes from 0 to ${MAX_LANES - 1}, as in "0-3 8"`;

function parseLanes(text: string): Mask | undefined {
  let mask = 0n;
  for (const range of text.trim().split(/\s+/)) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(range)?.map((digits) => digits && Number(digits)) ?? [];
    if (typeof first !== 'number' || typeof last !== 'number' || first > last || last >= MAX_LANES) return undefined;
    mask |= firstLanes(last + 1) ^ firstLanes(first);
  }
  return mask;
}

function writeLanes(mask: Mask): string | number {
  const lanes = lanesOf(mask);
  const [starts, ends] = [mask & ~(mask << 1n), mask & ~(mask >> 1n)].map(lanesOf);
  if (lanes.length === 1) return lanes[0];
  return starts.map((start, i) => (start === ends[i] ? start : `${start}-${ends[i]}`)).join(' ');
}

const lanes = either(LANES_FORM, [z.string(), z.number()])
  .transform((text) => parseLanes(String(text)) ?? 0n)
  .refine((mask) => mask !== 0n, { error: `expected ${LANES_FORM}` });

const answers = oneOrMore('a number or a list of numbers', whole(0));

const turn = mapping({
  agent: z.string(),
  lanes: lanes.optional(),
  steps: whole(0, 2 ** 24).optional(),
  ...optionalKeys(TURN_CHOICES, answers),
});

export const schedule: z.ZodType<Schedule> = mapping({
  version: z.literal(VERSION, { error: `this Lanewise reads version ${VERSION} of schedules` }),
  blocks: z.array(whole(0)).default([]),
  turns: z.array(either('a turn, or a number of default turns', [whole(1), turn])).default([]),
  cycle: z.array(turn.refine(({ stale }) => !stale, { error: NO_STALE_CYCLE })).default([]),
}).transform(({ blocks, turns, cycle }) => ({ blocks, turns, cycle }));

/** The value of a scenario's `schedule` key. */
export function writeSchedule({ blocks, turns, cycle }: Schedule): object {
  const lists = { blocks, turns: turns.map(writeEntry), cycle: cycle.map(writeEntry) };
  return { version: VERSION, ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)) };
}

function writeEntry(entry: ScheduleEntry): object | number {
  if (typeof entry === 'number') return entry;
  const { agent, lanes, steps } = entry;
  const choices = TURN_CHOICES.map((kind) => [kind, entry[kind]?.length === 1 ? entry[kind][0] : entry[kind]]);
  const fields = { agent, lanes: lanes && writeLanes(lanes), steps, ...Object.fromEntries(choices) };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}
