import type { BlockView } from '../sim/index.ts';
import { formatLanes, formatRanges, maskOf } from '../support/masks.ts';
import type { Panel } from '../support/panel.ts';
import { counted } from '../support/text.ts';
import { teamOf } from './attach.ts';
import type { TeamView, ThreadView } from './decode.ts';
import { describeIcvs, describeSchedule, describeThread } from './explain.ts';

const MOST_ROWS = 16;

/** The ICVs that each thread of a team would read. */
export function icvPanel(block: BlockView): Panel | undefined {
  const team = teamOf(block);
  if (!team) return undefined;
  const groups = groupIndices(team.threads, ({ role, states }) => {
    const icvs = states[0] ?? team.icvs;
    const source = states.length > 0 ? `own (${states.length} deep)` : 'team';
    const cells = [role, source, icvs.level, icvs.activeLevel, icvs.threads || 'unset', describeSchedule(icvs)];
    return cells.join('\t');
  });
  const { lanes } = block.launch.gpu.device;
  const remarks = block.warps.map(({ index }) =>
    remarksOn(team, team.threads.slice(index * lanes, (index + 1) * lanes)),
  );
  const hidden = groups.size > MOST_ROWS ? ` ${counted(groups.size - MOST_ROWS, 'more state')} not shown.` : '';
  return {
    title: 'OpenMP ICVs',
    summary: `The team in ${block.describe()}, in ${team.mode === 'spmd' ? 'SPMD' : 'generic'} mode.${hidden}`,
    columns: ['Threads', 'Role', 'ICVs from', 'Level', 'Active level', 'nthreads', 'Schedule'],
    rows: [...groups].slice(0, MOST_ROWS).map(([key, threads]) => [formatRanges(threads), ...key.split('\t')]),
    remarks,
  };
}

/** @param threads those of one warp. */
function remarksOn({ icvs }: TeamView, threads: readonly ThreadView[]): string[] {
  const groups = groupIndices(threads, describeThread);
  groups.delete('exited');
  const isIdle = threads.every(({ role }) => role === 'idle' || role === 'exited');
  return [
    ...(isIdle ? [] : [`OpenMP team: ${describeIcvs(icvs)}`]),
    ...[...groups].map(([text, lanes]) => `OpenMP ${formatLanes(maskOf(lanes))}: ${text}`),
  ];
}

function groupIndices<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [index, key] of items.map(keyOf).entries()) {
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(index);
  }
  return groups;
}
