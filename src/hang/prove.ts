import {
  type CodeAgent,
  ConvergenceGroup,
  type LaunchView,
  type Machine,
  type Routine,
  type Warp,
} from '../sim/index.ts';
import { Fault } from '../support/findings.ts';
import { Diagnosis } from './explain/diagnosis.ts';
import { hangFinding } from './explain/report.ts';
import { explainStarvation } from './fairness/starvation.ts';
import { pastOutput, usesAny } from './proof/output.ts';
import type { Subject } from './proof/prover.ts';
import { type Failure, type Proof, ProofSearch } from './proof/search.ts';

/** For a machine that is known to go round a cycle. */
export const CYCLE_BUDGET = 2000;
/** A counter that wraps within this many additions is left to do so. */
const MAX_ADDITIONS_AWAITED = 2 ** 23;

export interface ProofOptions {
  readonly isThorough?: boolean;
  /** No agent can take a turn. */
  readonly isBlocked?: boolean;
  /** Warps that are taken never to run. */
  readonly starved?: ReadonlySet<Warp>;
  /** The agent that the last proof failed on, and that this one will most likely fail on too. */
  readonly suspect?: CodeAgent;
  /** The launches that ended last, for the report. */
  readonly ended?: readonly LaunchView[];
  /** Whether a function, by its symbol, only writes to the program's output and then returns. */
  readonly isOutput?: (symbol: string) => boolean;
}

function asOneGroup({ splits }: CodeAgent): ConvergenceGroup[] {
  const group = new ConvergenceGroup();
  for (const split of splits) group.add(split);
  return [group];
}

const isProof = (result: Proof | Failure): result is Proof => 'prover' in result;

/**
 * Between turns, throws the finding if a hang can be proved. Otherwise the machine is as it was, and the result is the
 * next suspect.
 */
export function proveHang(machine: Machine, budget: number, options: ProofOptions = {}): CodeAgent | undefined {
  const { isThorough = false, isBlocked = false, starved = new Set<Warp>(), suspect } = options;
  const awaited = machine.hostAgents.map((host) => host.waitingOn());
  const agents = machine.codeAgents.filter((agent) => !starved.has(agent as Warp) && !agent.suspended);
  if (awaited.includes(undefined) || agents.some(({ hasStarted }) => !hasStarted)) return suspect;
  const watched = new Set(awaited.flatMap((addresses = []) => addresses.map((address) => address >>> 2)));
  const isOutput = ({ fn }: Routine): boolean => fn.location.library === true && options.isOutput?.(fn.name) === true;
  const rank = ({ agent }: Subject): number => (agent === suspect ? 0 : agent.offered && !agent.spinning ? 1 : 2);

  const search = (subjects: readonly Subject[]): Proof | Failure => {
    const task = { subjects: subjects.toSorted((a, b) => rank(a) - rank(b)), budget, watched, isOutput, isBlocked };
    return new ProofSearch(machine, task, isThorough).run();
  };
  let isPastOutput = false;
  const attempt = (groupsOf: (agent: CodeAgent) => ConvergenceGroup[]): Proof | Failure => {
    const subjects = agents.flatMap((agent) => groupsOf(agent).map((group): Subject => ({ agent, group, states: [] })));
    const result = search(subjects);
    const later = isProof(result) ? undefined : pastOutput(subjects, isOutput);
    if (!later || usesAny(later.subjects, later.variables)) return result;
    const second = search(later.subjects);
    isPastOutput = isProof(second) && !usesAny(second.subjects, later.variables);
    return isPastOutput || !isProof(second) ? second : result;
  };

  const rewinds = agents.map(({ stack }) => stack.mark());
  let result = attempt((agent) => agent.groups);
  if (!isProof(result) && result.outcome === 'converging') result = attempt(asOneGroup);
  if (!isProof(result) || (result.prover.tickets?.additionsToWrap ?? Infinity) < MAX_ADDITIONS_AWAITED) {
    for (const rewind of rewinds) rewind();
    return isProof(result) ? suspect : result.culprit?.agent;
  }

  const diagnosis = new Diagnosis(machine, result, isOutput, isPastOutput);
  const explanations = machine.events.hang.flatMap((observer) => observer.hang(diagnosis) ?? []);
  if (starved.size > 0) explanations.unshift(explainStarvation([...starved]));
  throw new Fault(hangFinding(machine, diagnosis, explanations, options.ended ?? []));
}
