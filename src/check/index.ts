/*
 * The checkers: observers that turn a run's events into findings. Each has a file or a folder here. They name code by
 * `Sites`, and file what they find in one `FindingSet`, which merges the findings that have the same source lines.
 */
import type { BlockView, Machine } from '../sim/index.ts';
import type { Finding } from '../support/findings.ts';
import type { Panel } from '../support/panel.ts';
import { BarrierChecker } from './barriers.ts';
import { FindingSet } from './finding-set.ts';
import { MaskChecker } from './masks.ts';
import { followPipelines } from './pipeline/index.ts';
import { RaceChecker } from './race/checker.ts';
import { Sites } from './sites.ts';
import { followUndefinedValues } from './undefined/index.ts';

/** `basic` leaves out the checks for races and for uninitialised memory. */
export type CheckLevel = 'all' | 'basic';

export interface Checks {
  /**
   * Gives the findings of a machine that has stopped, with causes before their symptoms. Until then, each of the
   * checkers' findings names only the first threads that were seen.
   */
  consolidate(findings: readonly Finding[]): Finding[];
  /** The state of a resident block's mbarriers, for a recording. */
  inspect(block: BlockView): Panel | undefined;
}

/** Has the checkers report to a machine. Attach them before any device, so that they see every allocation. */
export function attachChecks(machine: Machine, level: CheckLevel): Checks {
  const findingSet = new FindingSet(machine);
  const sites = new Sites();
  machine.observe(new BarrierChecker(findingSet, sites));
  machine.observe(new MaskChecker(findingSet, sites));
  const races = level === 'all' ? new RaceChecker(machine, findingSet, sites) : undefined;
  if (races) machine.observe(races);
  const inspect = followPipelines(machine, findingSet, sites, races);
  followUndefinedValues(machine, findingSet, sites, level === 'all');
  return { consolidate: (findings) => findingSet.consolidate(findings), inspect };
}
