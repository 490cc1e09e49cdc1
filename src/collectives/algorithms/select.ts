import { counted } from '../../support/text.ts';
import { DST_IN_SEGMENT } from '../device/wire.ts';
import { type DataCall, Misuse, type Movement, type Reduction } from '../engine/calls.ts';
import type { RankTeam } from '../engine/team.ts';
import type { AlgorithmName } from '../settings.ts';
import type { Algorithm } from './algorithm.ts';
import { eagerBroadcast, rendezvousBroadcast } from './broadcast.ts';
import { exchange, gatherAll } from './composites.ts';
import { eagerGather, putGather, rendezvousGather } from './gather.ts';
import { binomialEager, binomialEagerSeg, treePut, treePutSeg } from './reduce.ts';
import { eagerScatter, rendezvousScatter } from './scatter.ts';

type Rooted = 'broadcast' | 'scatter' | 'gather';

export function selectAlgorithm(team: RankTeam, call: DataCall): Algorithm {
  switch (call.kind) {
    case 'broadcast':
      return isEager(team, 'broadcast', call) ? eagerBroadcast(call) : rendezvousBroadcast(call);
    case 'scatter':
      return isEager(team, 'scatter', call) ? eagerScatter(call) : rendezvousScatter(call);
    case 'gather':
      return selectGather(team, call);
    case 'gatherAll':
      return gatherAll(call, (gather) => team.host.routines.selectInnerGather(team, gather));
    case 'exchange':
      return exchange(call, team.size, (gather) => selectGather(team, gather));
    default:
      return selectReduction(team, call);
  }
}

/** The largest block that goes eagerly by default. */
export function eagerLimit({ settings, size }: RankTeam, family: Rooted): number {
  const { eagerMin, eagerScale, maxMedium } = settings;
  return family === 'broadcast' ? Math.min(eagerMin, maxMedium) : Math.min(eagerScale, Math.floor(maxMedium / size));
}

function isEager(team: RankTeam, family: Rooted, { bytes, isInternal }: Movement): boolean {
  const forced = isInternal ? undefined : team.settings.algorithms[family];
  if (forced === 'rendezvous') return false;
  if (forced !== 'eager') return bytes <= eagerLimit(team, family);
  const room = Math.floor(Math.min(team.eagerBytes, team.settings.maxMedium) / (family === 'gather' ? team.size : 1));
  if (bytes > room) throw misfit(`eager ${family}`, `blocks of at most ${counted(room, 'byte')}`);
  return true;
}

export function selectTwoSidedGather(team: RankTeam, call: Movement): Algorithm {
  return isEager(team, 'gather', call) ? eagerGather(call) : rendezvousGather(call);
}

export function selectGather(team: RankTeam, call: Movement): Algorithm {
  const forced = call.isInternal ? undefined : team.settings.algorithms.gather;
  const prefersPut = (call.flags & DST_IN_SEGMENT) !== 0 && call.bytes > eagerLimit(team, 'gather');
  return (forced ? forced === 'put' : prefersPut) ? putGather(call) : selectTwoSidedGather(team, call);
}

const PREFERENCES: Readonly<Record<Reduction['kind'], readonly AlgorithmName<'reduce'>[]>> = {
  reduceToOne: ['binomial-eager', 'tree-put', 'tree-put-seg', 'binomial-eager-seg'],
  reduceToAll: ['binomial-eager', 'binomial-eager-seg', 'tree-put-seg'],
};

interface Candidate {
  /** The most bytes that it moves in one message. */
  readonly room: number;
  /** A segmented algorithm needs room for one element, and the others for all. */
  readonly isSegmented?: boolean;
  readonly make: (call: Reduction, chunk: number) => Algorithm;
}

function candidatesFor({ settings, eagerBytes, rounds, fanOut }: RankTeam): Record<AlgorithmName<'reduce'>, Candidate> {
  const eager = Math.min(Math.floor(eagerBytes / rounds), settings.maxMedium);
  const inScratch = (slots: number): number => Math.min(Math.floor(settings.scratch / slots), settings.maxLong);
  return {
    'binomial-eager': { room: eager, make: binomialEager },
    'binomial-eager-seg': { room: eager, isSegmented: true, make: binomialEagerSeg },
    'tree-put': { room: inScratch(fanOut), make: treePut },
    'tree-put-seg': { room: inScratch(fanOut + 1), isSegmented: true, make: treePutSeg },
  };
}

function selectReduction(team: RankTeam, call: Reduction): Algorithm {
  // With no children and no parent, this only copies.
  if (team.size === 1) return binomialEager(call);
  const { kind, bytes, elementBytes } = call;
  const forced = team.settings.algorithms.reduce;
  const candidates = candidatesFor(team);
  const allowed = (forced ? [forced] : PREFERENCES[kind]).map((name) => candidates[name]);
  const chosen = allowed.find(({ room, isSegmented }) => (isSegmented ? elementBytes : bytes) <= room);
  if (chosen) return chosen.make(call, Math.min(bytes, chosen.room - (chosen.room % elementBytes)));
  const most = counted(Math.max(...allowed.map(({ room }) => room)), 'byte');
  if (forced) throw misfit(forced, `${allowed[0].isSegmented ? 'elements' : 'vectors'} of at most ${most}`);
  throw new Misuse(
    `an element of ${counted(elementBytes, 'byte')} is too large for every algorithm, as a message holds ${most}`,
    'Raise `collectives.scratch`, or reduce smaller elements.',
  );
}

function misfit(algorithm: string, capacity: string): Misuse {
  return new Misuse(
    `the scenario forces ${algorithm}, which on this team takes ${capacity}`,
    'Raise the limits under `collectives`, or leave the choice to the engine.',
  );
}
