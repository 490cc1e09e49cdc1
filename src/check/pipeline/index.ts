/*
 * The checks of asynchronous pipelines, and the account of a hang in one. docs/pipelines.md gives their rules. They are
 * attached when a launch first needs them, so other programs pay nothing.
 */
import { type BlockView, isWarp, type Machine, PipelineOrder } from '../../sim/index.ts';
import type { Panel } from '../../support/panel.ts';
import type { FindingSet } from '../finding-set.ts';
import type { RaceChecker } from '../race/checker.ts';
import type { Sites } from '../sites.ts';
import { Accumulators } from './accumulators.ts';
import { ClusterMemory } from './cluster-memory.ts';
import { explainPipelines } from './explain.ts';
import { featuresOf } from './features.ts';
import { PipelineLog } from './log.ts';
import { mbarrierPanel } from './panel.ts';
import { AsyncRaces } from './races.ts';
import { AsyncReporter } from './reporter.ts';
import { TensorMapCaches } from './tensor-maps.ts';

/**
 * Gives a way to inspect a block's mbarriers.
 * @param checker is left out where races are not checked.
 */
export function followPipelines(
  machine: Machine,
  findingSet: FindingSet,
  sites: Sites,
  checker?: RaceChecker,
): (block: BlockView) => Panel | undefined {
  let log: PipelineLog | undefined;
  machine.observe({
    launchStart({ routine, blocksPerCluster }) {
      if (log || !(featuresOf(routine).isAsynchronous || blocksPerCluster > 1)) return;
      log = attach(machine, findingSet, sites, checker);
    },
  });
  return (block) => log && mbarrierPanel(log, block);
}

function attach(machine: Machine, findingSet: FindingSet, sites: Sites, checker: RaceChecker | undefined): PipelineLog {
  const log: PipelineLog = new PipelineLog(sites, (action) => reporter.uninitialised(action));
  const reporter = new AsyncReporter(findingSet, sites, log);
  machine.observe(log);
  machine.observe({ hang: (hang) => explainPipelines(log, hang) });
  if (!checker) return log;
  const order = new PipelineOrder(checker.order);
  machine.observe(order);
  machine.observe(new Accumulators(reporter));
  machine.observe(new TensorMapCaches(reporter));
  // These two must hear of an event before it changes the order, and name a race before the race checker does.
  machine.observe(new ClusterMemory(checker.order, reporter, sites), true);
  machine.observe(new AsyncRaces(checker, order, reporter, sites), true);
  findingSet.contextOf = (finding) =>
    reporter.contextOf(finding, () => machine.codeAgents.flatMap((agent) => (isWarp(agent) ? [agent] : [])));
  return log;
}
