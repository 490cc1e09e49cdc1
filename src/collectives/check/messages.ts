import { describeOffset } from '../../sim/index.ts';
import type { Note } from '../../support/findings.ts';
import { formatRanges } from '../../support/masks.ts';
import { capitalize, counted } from '../../support/text.ts';
import { WORLD } from '../device/wire.ts';
import { hasRoot } from '../engine/extents.ts';
import type { CallBuffer } from '../host/buffers.ts';
import type { CallRecord } from '../host/record.ts';
import { type CollectiveRequest, DEFAULT_FLAGS, flagNames, isTransfer } from '../host/request.ts';

const MOST_GROUPS = 8;

/** "rank 3" or "ranks 0-2, 5". */
export function formatRanks(ranks: readonly number[]): string {
  return `${ranks.length === 1 ? 'rank' : 'ranks'} ${formatRanges(ranks.toSorted((a, b) => a - b))}`;
}

/** "Rank 3 calls", or "Ranks 0-2 call". */
export function ranksDo(ranks: readonly number[], singular: string, plural: string): string {
  return `${capitalize(formatRanks(ranks))} ${ranks.length === 1 ? singular : plural}`;
}

export const teamNameOf = ({ team }: CallRecord): string =>
  team.id === WORLD ? 'the world team' : `the team of ${formatRanks(team.members)}`;

/** "call 3 on the world team". */
export const placeOf = (call: CallRecord): string => `call ${call.meeting.number} on ${teamNameOf(call)}`;

/** "broadcast (call 3 on the world team)". */
export const nameOf = (call: CallRecord): string => `${termsOf(call.request).kind} (${placeOf(call)})`;

/** All that the members of a team must agree on, in words. */
export function termsOf(request: CollectiveRequest): {
  readonly kind: string;
  readonly [aspect: string]: string | undefined;
} {
  if (!isTransfer(request)) return { kind: request.kind === 'startBarrier' ? 'barrier' : request.kind };
  const { kind, bytes, flags, element } = request;
  const root = hasRoot(kind) ? `root ${request.root}` : undefined;
  if (!element) {
    const modes = flags === DEFAULT_FLAGS ? undefined : flagNames(flags).join(' | ');
    return { kind, root, size: counted(bytes, 'byte'), flags: modes };
  }
  const size = counted(bytes / element.bytes, 'element');
  if (!('user' in element)) return { kind, root, size, type: element.type, operator: element.operator };
  const type = `a type of ${counted(element.bytes, 'byte')}`;
  return { kind, root, size, type, operator: `the function at 0x${element.user.address.toString(16)}` };
}

/** "reduceToOne(root 2, 16 elements, f32, add)". */
export function signatureOf({ request }: CallRecord): string {
  const { kind, ...terms } = termsOf(request);
  return `${kind}(${Object.values(terms).filter(Boolean).join(', ')})`;
}

export const siteOf = ({ stack }: CallRecord): string => stack.map(({ file, line }) => `${line}:${file}`).join();

export function describeBuffer({ allocation, start, length }: CallBuffer): string {
  return start === allocation.start ? allocation.name : describeOffset(allocation, start - allocation.start, length);
}

export function callNote(call: CallRecord, verb: string): Note {
  return { text: `Rank ${call.rank} ${verb} ${nameOf(call)} here.`, stack: call.stack };
}

/** A note for each different call and line, with the ranks that made it. The rarest call comes first. */
export function sideBySide(calls: readonly CallRecord[]): Note[] {
  const votes = new Map<string, number>();
  const groups = new Map<string, { readonly call: CallRecord; readonly ranks: number[] }>();
  for (const call of calls.toSorted((one, other) => other.rank - one.rank)) {
    const signature = signatureOf(call);
    const key = signature + siteOf(call);
    const group = groups.get(key) ?? { call, ranks: [] };
    groups.set(key, group);
    group.ranks.push(call.rank);
    votes.set(signature, (votes.get(signature) ?? 0) + 1);
  }
  const support = ({ call }: { call: CallRecord }): number => votes.get(signatureOf(call)) ?? 0;
  const notes = [...groups.values()]
    .sort((one, other) => support(one) - support(other))
    .map(({ call, ranks }) => ({
      text: `${ranksDo(ranks, 'calls', 'call')} ${signatureOf(call)} here.`,
      stack: call.stack,
    }));
  const hidden = notes.length - MOST_GROUPS;
  return hidden > 0
    ? [...notes.slice(0, MOST_GROUPS), { text: `The rest make ${counted(hidden, 'other call')}.` }]
    : notes;
}
