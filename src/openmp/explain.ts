import { displayName } from '../isa/program.ts';
import { type BlockView, type Explanation, positionsTo, stackOf, type Waiter, type WarpView } from '../sim/index.ts';
import type { Note } from '../support/findings.ts';
import { formatRanges, lanesOf } from '../support/masks.ts';
import { capitalize, counted } from '../support/text.ts';
import { decodeTeam, type Icvs, type TeamView, type ThreadRole, type ThreadView } from './decode.ts';

const MAX_TEAMS_SHOWN = 2;
const MAX_GROUPS_SHOWN = 6;
const SCHEDULES = [undefined, 'static', 'dynamic', 'guided', 'auto'];

const ROLES: Record<ThreadRole, string> = {
  main: 'the main thread',
  member: 'in the parallel region',
  idle: 'idle',
  sequential: 'outside the parallel region',
  exited: 'exited',
};

export const describeSchedule = ({ schedule, chunk }: Icvs): string => `${SCHEDULES[schedule] ?? schedule} ${chunk}`;

export function describeIcvs(icvs: Icvs): string {
  const { threads, level, activeLevel, maxActiveLevels } = icvs;
  const levels = `level ${level}, active-level ${activeLevel}, max-active-levels ${maxActiveLevels}`;
  return `[${levels}, nthreads ${threads || 'unset'}, schedule ${describeSchedule(icvs)}]`;
}

/** "in the parallel region, at level 2, with the ICV stack […] over the team's". */
export function describeThread({ role, level, states }: ThreadView): string {
  if (role === 'exited' || role === 'idle') return ROLES[role];
  const icvs =
    states.length > 0 ? `the ICV stack ${states.map(describeIcvs).join(' over ')} over the team's` : "the team's ICVs";
  return `${ROLES[role]}, at level ${level}, with ${icvs}`;
}

const nameThreads = (threads: readonly number[]): string =>
  `${threads.length === 1 ? 'thread' : 'threads'} ${formatRanges(threads)}`;

function notesOn(block: BlockView, team: TeamView): Note[] {
  const groups = new Map<string, number[]>();
  for (const [thread, view] of team.threads.entries()) {
    const text = describeThread(view);
    groups.set(text, [...(groups.get(text) ?? []), thread]);
  }
  const mode = team.mode === 'spmd' ? 'SPMD' : 'generic';
  const region = team.icvs.activeLevel > 0 ? `a region of ${counted(team.size, 'thread')}` : 'no active region';
  const hidden = groups.size - MAX_GROUPS_SHOWN;
  return [
    `The OpenMP team in ${block.describe()} is in ${mode} mode, with ${region} and the ICVs ${describeIcvs(team.icvs)}.`,
    ...[...groups].slice(0, MAX_GROUPS_SHOWN).map(([text, threads]) => `${capitalize(nameThreads(threads))}: ${text}.`),
    ...(hidden > 0 ? [`Its other threads are in ${counted(hidden, 'more state')}.`] : []),
  ].map((text) => ({ text }));
}

function threadsOf(waiters: readonly Waiter<WarpView>[]): number[] {
  return waiters
    .flatMap(({ agent: warp, lanes }) => lanesOf(lanes).map((lane) => warp.index * warp.process.device.lanes + lane))
    .sort((a, b) => a - b);
}

function isIn(name: string, { position }: Waiter): boolean {
  const functions = positionsTo(position).map(({ call }) => call.frame.routine.fn);
  return functions.some((fn) => fn.location.library && displayName(fn) === name);
}

/** Whether the runtime has called the user's code, and that has not returned. */
function isInRegion({ position }: Waiter): boolean {
  const stack = stackOf(position);
  return stack.some(({ library }, i) => !library && stack.slice(i).some((caller) => caller.library));
}

/** The commonest hang: some threads have finished a region while others still wait at a barrier in it. */
function missedBarrier(
  block: BlockView,
  team: TeamView,
  waiters: readonly Waiter<WarpView>[],
): Omit<Explanation, 'notes'> {
  const members = waiters.filter(({ agent: warp }) => warp.block === block);
  const waiting = threadsOf(members.filter((waiter) => isIn('barrier', waiter)));
  const finished = threadsOf(members.filter((waiter) => !isInRegion(waiter)));
  const gone = finished.filter((thread) => team.threads[thread].role === 'member');
  if (waiting.length === 0 || gone.length === 0) return {};
  return {
    message: `${block.launch.kernelName} hangs: an OpenMP barrier holds ${nameThreads(waiting)}, but ${nameThreads(gone)} of the team finished the region without reaching it.`,
    hint: 'Have every thread of the team reach each barrier and worksharing construct, or none.',
  };
}

export function explainHang(
  waiters: readonly Waiter<WarpView>[],
  isTeam: (block: BlockView) => boolean,
): Explanation | undefined {
  const spinnersFirst = waiters.toSorted((a, b) => Number(b.reason === 'spin') - Number(a.reason === 'spin'));
  const blocks = [...new Set(spinnersFirst.map(({ agent: warp }) => warp.block))].filter(isTeam);
  if (blocks.length === 0) return undefined;
  const teams = blocks.slice(0, MAX_TEAMS_SHOWN).map((block) => ({ block, team: decodeTeam(block) }));
  const notes = teams.flatMap(({ block, team }) => notesOn(block, team));
  return { ...missedBarrier(teams[0].block, teams[0].team, waiters), notes };
}
