import { type CodeAgent, ConvergenceGroup, type Machine, type Warp } from '../sim/index.ts';
import { Fault } from '../support/findings.ts';
import { Diagnosis } from './explain/diagnosis.ts';
import { hangFinding } from './explain/report.ts';
import { explainStarvation } from './fairness/starvation.ts';
import type { Attempt, Subject } from './proof/prover.ts';
import { searchForProof } from './proof/search.ts';

/** For a machine that is known to go round a cycle. */
export const CYCLE_BUDGET = 2000;

export interface ProofOptions {
  readonly isThorough?: boolean;
  /** Warps that are taken never to run. */
  readonly starved?: ReadonlySet<Warp>;
  /** The agent that the last proof failed on, and that this one will most likely fail on too. */
  readonly suspect?: CodeAgent;
}

function asOneGroup({ splits }: CodeAgent): ConvergenceGroup[] {
  const group = new ConvergenceGroup();
  for (const split of splits) group.add(split);
  return [group];
}

/** Between turns, throws the deadlock if one can be proved. Otherwise it returns the next suspect. */
export function proveHang(machine: Machine, budget: number, options: ProofOptions = {}): CodeAgent | undefined {
  const { isThorough = false, starved = new Set<Warp>() } = options;
  let { suspect } = options;
  const watched = machine.hostAgents.map((host) => host.waitingOn());
  const agents = machine.codeAgents.filter((agent) => !starved.has(agent as Warp) && !agent.suspended);
  if (watched.includes(undefined) || agents.some(({ hasStarted }) => !hasStarted)) return suspect;
  const words = new Set(watched.flatMap((addresses = []) => addresses.map((address) => address >>> 2)));
  const rank = (agent: CodeAgent): number => (agent === suspect ? 0 : agent.offered && !agent.spinning ? 1 : 2);
  const attempt = (groupsOf: (agent: CodeAgent) => ConvergenceGroup[]): Attempt => {
    const subjects = agents.flatMap((agent) => groupsOf(agent).map((group): Subject => ({ agent, group, states: [] })));
    const likelyToMove = subjects.toSorted((a, b) => rank(a.agent) - rank(b.agent));
    const { outcome, prover } = searchForProof(machine, { subjects: likelyToMove, budget, watched: words }, isThorough);
    if (outcome === 'proved') throw deadlock(machine, new Diagnosis(prover, subjects), starved);
    suspect = prover.culprit?.agent;
    return outcome;
  };
  if (attempt((agent) => agent.groups) === 'parted') attempt(asOneGroup);
  return suspect;
}

function deadlock(machine: Machine, diagnosis: Diagnosis, starved: ReadonlySet<Warp>): Fault {
  const explanations = machine.events.hang.flatMap((observer) => observer.hang(diagnosis) ?? []);
  if (starved.size > 0) explanations.unshift(explainStarvation([...starved]));
  return new Fault(hangFinding(machine, diagnosis, explanations));
}
