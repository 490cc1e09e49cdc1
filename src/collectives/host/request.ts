import { counted } from '../../support/text.ts';
import { ELEMENT_TYPES, isDefinedOn, type OperatorName, type TypeName } from '../algorithms/operators.ts';
import * as wire from '../device/wire.ts';
import { type DataCall, Misuse } from '../engine/calls.ts';
import { hasRoot } from '../engine/extents.ts';
import type { RankTeam } from '../engine/team.ts';

export type CollectiveKind = keyof typeof wire.KINDS;
export type CallKind = Exclude<CollectiveKind, 'teamRank' | 'teamSize'>;

export interface UserOperator {
  readonly address: bigint;
  readonly data: bigint;
}

type Element = { readonly bytes: number } & (
  | { readonly type: TypeName; readonly operator: OperatorName }
  | { readonly user: UserOperator }
);

interface TransferArguments {
  readonly kind: DataCall['kind'];
  readonly root: number;
  readonly dst: bigint;
  readonly src: bigint;
  /** In one rank's block. */
  readonly bytes: number;
  readonly flags: number;
  /** Only for a reduction. */
  readonly element?: Element;
}

/** A device's call, with arguments that are valid on their own. */
export type CollectiveRequest =
  | TransferArguments
  | { readonly kind: 'startBarrier' | 'barrier' | 'destroyTeam' }
  | { readonly kind: 'split'; readonly color: number; readonly key: number };

export const isTransfer = (request: CollectiveRequest): request is TransferArguments => 'bytes' in request;

const { IN_NOSYNC, IN_MYSYNC, IN_ALLSYNC, OUT_NOSYNC, OUT_MYSYNC, OUT_ALLSYNC, DST_IN_SEGMENT } = wire;
const FLAGS = { IN_NOSYNC, IN_MYSYNC, IN_ALLSYNC, OUT_NOSYNC, OUT_MYSYNC, OUT_ALLSYNC, DST_IN_SEGMENT };
const ALL_FLAGS = Object.values(FLAGS).reduce((all, flag) => all | flag);
export const DEFAULT_FLAGS = IN_MYSYNC | OUT_MYSYNC;
const MAX_BYTES = 2n ** 32n;

export const flagNames = (flags: number): string[] =>
  Object.entries(FLAGS).flatMap(([name, flag]) => (flags & flag ? name : []));

/** The name for a code in one of the wire's tables. */
export function nameIn<Name extends string>(table: Record<Name, number>, code: bigint, noun: string): Name {
  const name = (Object.keys(table) as Name[]).find((key) => table[key] === Number(code));
  if (!name) throw new Misuse(`there is no ${noun} with the code ${code}`);
  return name;
}

/** A packet's first two words each hold two fields. */
export const halvesOf = (word: bigint): [low: bigint, high: bigint] => [word & 0xffffffffn, word >> 32n];

/** @param words the packet, after the word with the kind and the team. */
export function parseRequest(kind: CallKind, team: RankTeam, words: readonly bigint[]): CollectiveRequest {
  const [root, flags] = halvesOf(words[0]);
  const [dst, src, count, first, second, data] = words.slice(1);
  if (kind === 'destroyTeam' && team.id === wire.WORLD) throw new Misuse('the world team cannot be destroyed');
  if (kind === 'startBarrier' || kind === 'barrier' || kind === 'destroyTeam') return { kind };
  if (kind === 'split') return { kind, color: Number(first) | 0, key: Number(second) | 0 };
  if (hasRoot(kind) && root >= team.size) {
    const hint = 'A root is a rank of the team, and a split numbers its ranks afresh: `teamRank` gives them.';
    throw new Misuse(`the root is ${root}, but the team has ${counted(team.size, 'rank')}`, hint);
  }
  if (count === 0n) throw new Misuse('its length is zero', 'Skip the call on every rank.');
  const element = elementOf(kind, first, second, data);
  const bytes = count * BigInt(element?.bytes ?? 1);
  if (bytes > MAX_BYTES) throw new Misuse(`its ${bytes} bytes are more than any buffer holds`);
  return {
    kind: kind.replace('With', '') as TransferArguments['kind'],
    root: Number(root),
    dst,
    src,
    bytes: Number(bytes),
    flags: element ? DEFAULT_FLAGS : checkedFlags(Number(flags)),
    element,
  };
}

function elementOf(kind: CallKind, first: bigint, second: bigint, data: bigint): Element | undefined {
  if (kind.endsWith('With')) {
    if (first === 0n) throw new Misuse('the size of its elements is zero');
    if (second === 0n) throw new Misuse('its operator is null');
    return { bytes: Number(first), user: { address: second, data } };
  }
  if (!kind.startsWith('reduce')) return undefined;
  const type = nameIn(wire.TYPES, first, 'type');
  const operator = nameIn(wire.OPERATORS, second, 'operator');
  if (!isDefinedOn(operator, type)) throw new Misuse(`${operator} is a bitwise operator, and ${type} is no integer`);
  return { bytes: ELEMENT_TYPES[type].bytes, type, operator };
}

function checkedFlags(flags: number): number {
  const unknown = (flags & ~ALL_FLAGS) >>> 0;
  if (unknown !== 0) throw new Misuse(`0x${unknown.toString(16)} is not a flag that a caller may give`);
  for (const side of ['IN', 'OUT']) {
    const modes = flagNames(flags).filter((name) => name.startsWith(side));
    if (modes.length === 1) continue;
    const given = modes.length === 0 ? `no ${side} mode` : `several ${side} modes: ${modes.join(', ')}`;
    throw new Misuse(`its flags have ${given}`, 'Give one IN mode and one OUT mode, such as IN_MYSYNC | OUT_MYSYNC.');
  }
  return flags;
}
