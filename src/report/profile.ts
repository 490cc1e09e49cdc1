import type { Result } from '../runner/result.ts';
import { withSeparators } from '../support/text.ts';
import type { ProfileLine, Stall } from '../timing/profile.ts';
import { codeFrame, locationText } from './code-frame.ts';
import { PLAIN, type Style, wrap } from './terminal.ts';
import { paragraphs, sourceOf } from './text.ts';

const MOST_LINES = 20;
/** A reason with less of its line's time is left out. */
const LEAST_SHARE = 0.05;

const REASONS: Readonly<Record<Stall, string>> = {
  issue: 'issuing',
  dependency: 'waiting for arithmetic',
  contention: 'waiting for other warps to issue',
  branch: 'branching',
  globalMemory: 'waiting for global memory',
  sharedMemory: 'waiting for shared memory or a shuffle',
  memoryQueue: 'queueing for the load-store unit',
  barrier: 'at a barrier',
  fence: 'in a fence',
  waiting: 'polling or asleep',
};

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Where the cycles went, worst line first. */
export function formatProfile({ profile, stats, sources }: Result, style: Style = PLAIN): string {
  const entries = profile.slice(0, MOST_LINES).map((line) => {
    const cycles = `${withSeparators(line.cycles)} cycles (${percent(line.cycles / (stats.cycles || 1))})`;
    return [
      `  ${style.cyan(locationText(line))}: ${style.bold(cycles)}`,
      ...codeFrame(line, sourceOf(sources, line), '  ', style),
      ...[reasons(line), measures(line)].flatMap((text) => (text ? wrap(text, '        ') : [])),
    ];
  });
  const hidden = profile.length - MOST_LINES;
  const rest = hidden > 0 ? [`${hidden} more not shown. --json lists every line.`] : [];
  return paragraphs([[style.bold('profile:')], ...entries, rest]);
}

export function reasons({ stalls, cycles }: ProfileLine): string {
  return (Object.entries(stalls) as [Stall, number][])
    .filter(([, share]) => share >= LEAST_SHARE * cycles)
    .sort(([, one], [, other]) => other - one)
    .map(([reason, share]) => `${percent(share / cycles)} ${REASONS[reason]}`)
    .join(', ');
}

export function measures({ laneUtilisation, globalRequests, globalSectors, bankConflicts }: ProfileLine): string {
  return [
    `${percent(laneUtilisation)} of lanes active`,
    ...(globalRequests > 0 ? [`${(globalSectors / globalRequests).toFixed(1)} sectors per request`] : []),
    ...(bankConflicts > 0 ? [`${withSeparators(bankConflicts)} bank conflicts`] : []),
  ].join(', ');
}
