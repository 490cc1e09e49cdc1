/*
 * Writes the finding for a proved hang. The headline and the hint come from the wait-for graph (causes.ts), or from a
 * runtime that knows better. The notes then say where each group of lanes waits, those of the cause first.
 */
import {
  type Explanation,
  exitedBlocks,
  instructionAt,
  isWarp,
  type LaunchView,
  type Machine,
  polledBy,
  stackOf,
  type Waiter,
} from '../../sim/index.ts';
import type { Finding, Note } from '../../support/findings.ts';
import { lanesOf } from '../../support/masks.ts';
import { subjectWith } from '../messages.ts';
import type { TimeOut } from '../proof/time-outs.ts';
import { type Cause, findCause, isSymptom } from './causes.ts';
import type { Diagnosis } from './diagnosis.ts';
import { groupWaiters, userLineOf, type WaiterGroup } from './groups.ts';
import { formatValue, type Headline, headlineOf, launchName, leftOverHint, NO_CAUSE, NOTES } from './messages.ts';
import { describeScan, formatAwaited, spinNotes } from './spin-notes.ts';
import { explainThreads } from './threads.ts';

const MAX_GROUPS = 8;
const MAX_WRITERS = 3;

/** @param ended are the launches that ended last. */
export function hangFinding(
  machine: Machine,
  diagnosis: Diagnosis,
  fromRuntimes: readonly Explanation[],
  ended: readonly LaunchView[],
): Finding {
  const threads = explainThreads(machine);
  return new HangReport(machine, diagnosis, threads ? [...fromRuntimes, threads] : fromRuntimes).finding(ended);
}

/** The waiters whose notes come first. */
function leadersOf(cause: Cause): Waiter[] {
  if (!('writer' in cause)) return [cause.waiter];
  return cause.kind === 'held' ? [cause.waiter, cause.writer] : [cause.writer, cause.waiter];
}

class HangReport {
  private readonly cause?: Cause;
  private readonly groups: WaiterGroup[];
  private readonly launches: readonly LaunchView[];
  /** The runtime's account that gives the headline, if one does. */
  private readonly lead?: Explanation;

  constructor(
    private readonly machine: Machine,
    private readonly diagnosis: Diagnosis,
    private readonly explanations: readonly Explanation[],
  ) {
    const cause = findCause(machine, diagnosis);
    this.cause = cause;
    const accounts = explanations.filter(({ message }) => message);
    this.lead = accounts.find((one) => !one.isLastResort) ?? (!cause || isSymptom(cause) ? accounts[0] : undefined);
    const leaders = cause && !this.lead ? leadersOf(cause) : [];
    this.groups = groupWaiters(diagnosis.waiters, leaders);
    this.launches = machine.gpus.flatMap((gpu) => gpu.launches);
  }

  finding(ended: readonly LaunchView[]): Finding {
    const leftOver = this.leftOver(ended);
    const { cause, explanations, groups } = this;
    const { timeOuts, assumesConvergence } = this.diagnosis.proof;
    const notes = [
      ...explanations.flatMap(({ history = [] }) => history),
      ...groups.slice(0, MAX_GROUPS).flatMap((group) => this.notesOn(group)),
      ...(groups.length > MAX_GROUPS ? [{ text: NOTES.elsewhere(groups.length - MAX_GROUPS) }] : []),
      ...(cause?.kind === 'hoisted' && userLineOf(cause.load) !== userLineOf(cause.waiter.position)
        ? [{ text: NOTES.hoisted, stack: stackOf(cause.load) }]
        : []),
      ...timeOuts.slice(0, 1).map(({ reading }) => ({ text: NOTES.timeOutHere, stack: stackOf(reading) })),
      ...leftOver,
      ...this.unstartedBlocks(),
      ...(this.lead?.waitsFor ? [] : this.exitedThreads()),
      ...(this.lead ? [] : this.possibleWriters()),
      ...(this.diagnosis.isPastOutput ? [] : this.machine.hostAgents)
        .flatMap((host) => host.describeWait() ?? [])
        .map((text) => ({ text })),
      ...explanations.flatMap((explanation) => explanation.notes),
      ...(assumesConvergence ? [{ text: NOTES.convergence }] : []),
    ];
    const { message, hint } = this.lead ?? this.headline();
    return {
      kind: this.diagnosis.proof.prover.tickets ? 'inconclusive' : 'deadlock',
      severity: 'error',
      message: `${message}${timeOuts.length > 0 ? this.describeTimeOut(timeOuts[0]) : ''}`,
      notes,
      hint: leftOver.length > 0 ? leftOverHint(hint) : hint,
    };
  }

  private describeTimeOut({ agent, ticks }: TimeOut): string {
    const isOwn = !this.cause || isWarp(agent) === isWarp(this.cause.waiter.agent);
    return NOTES.timeOut(ticks, isOwn ? undefined : agent.describe());
  }

  private headline(): Headline {
    const { cause, diagnosis } = this;
    if (!cause) return NO_CAUSE;
    const poll = 'poll' in cause ? cause.poll : undefined;
    return headlineOf(cause, {
      value: poll ? formatValue(diagnosis.valueAt(poll), poll.bytes) : '',
      awaited: (poll && formatAwaited(diagnosis, cause.waiter, poll)) ?? '',
      table: describeScan(diagnosis, cause.waiter) ?? '',
    });
  }

  private subject({ first: { agent }, lanes, otherWarps }: WaiterGroup, verb: string): string {
    const launch = isWarp(agent) ? launchName(agent.launch, this.launches) : undefined;
    return subjectWith({ agent, lanes, others: otherWarps, launch }, verb);
  }

  private notesOn(group: WaiterGroup): Note[] {
    const waiter = group.first;
    const place = { stack: stackOf(waiter.position), threads: waiter.agent.identify(group.lanes) };
    if (waiter.reason === 'spin') {
      const awaited = this.runtimeWaitOf(waiter);
      if (awaited) return [{ text: `${this.subject(group, 'wait')} here for ${awaited}.`, ...place }];
      return [...spinNotes(this.diagnosis, group, `${this.subject(group, 'spin')} here`), ...this.answerBy(waiter)];
    }
    // Lanes that have nothing left to do are no part of the story, and nor is the inside of a runtime's own wait.
    const isDone = instructionAt(waiter.position).kind === 'return' && !waiter.position.call.site;
    const isInside = ({ first }: WaiterGroup): boolean =>
      userLineOf(first.position) === userLineOf(waiter.position) && this.runtimeWaitOf(first) !== undefined;
    return isDone || this.groups.some(isInside)
      ? []
      : [{ ...this.describeWait(group), ...place }, ...this.answerBy(waiter)];
  }

  private runtimeWaitOf(waiter: Waiter): string | undefined {
    return this.explanations.map((explanation) => explanation.waitsFor?.(waiter)).find(Boolean);
  }

  private describeWait(group: WaiterGroup): Note {
    const { agent, wait } = group.first;
    const neighbours = this.diagnosis.graph.neighboursOf(group.first);
    const siblings = neighbours.filter((other) => other.agent === agent);
    if (wait?.kind === 'lanes') {
      const present = siblings.filter((other) => other.wait?.kind === 'lanes' && other.wait.members === wait.members);
      const missing = present.reduce((rest, other) => rest & ~other.lanes, wait.members & agent.live);
      return { text: `${this.subject(group, 'wait')} ${NOTES.atLanes(missing, wait.members)}` };
    }
    if (wait?.kind === 'barrier' && isWarp(agent)) {
      const { id, threads } = wait;
      const { block, process } = agent;
      const here = neighbours.filter((other) => other.wait?.kind === 'barrier' && other.wait.id === id);
      const warpsExpected = threads > 0 ? Math.ceil(threads / process.device.lanes) : block.liveWarps;
      const passed = (warpsExpected - block.warpsNeededAt(wait)) * process.device.lanes;
      const arrived = here.reduce((sum, other) => sum + lanesOf(other.lanes).length, passed);
      const expected = threads || block.warps.reduce((sum, { live }) => sum + lanesOf(live).length, 0);
      return {
        text: `${this.subject(group, 'wait')} ${NOTES.atBarrier(id, arrived, expected)}`,
        barrier: { id, arrived, expected },
      };
    }
    const blockers = siblings.filter(({ reason }) => reason !== 'parked').reduce((all, other) => all | other.lanes, 0n);
    return { text: `${this.subject(group, 'are')} ${NOTES.parked(blockers & ~group.lanes)}` };
  }

  /** Says so if these lanes are the ones that would end a spin. */
  private answerBy(writer: Waiter): Note[] {
    const answer = [...this.diagnosis.graph.answers.values()].find((one) => one.writer === writer);
    if (!answer) return [];
    const text = NOTES.answer(writer, polledBy(answer.waiter, answer.poll));
    return [{ text, stack: stackOf(answer.position), threads: writer.agent.identify(writer.lanes), access: 'write' }];
  }

  /** With no other cause, the thread that should have come is most likely one of these. */
  private exitedThreads(): Note[] {
    const { cause } = this;
    const agent = cause?.waiter.agent;
    if (!cause || !agent || !isWarp(agent)) return [];
    const liveIn = (warps: readonly { live: bigint }[]): number =>
      warps.reduce((sum, { live }) => sum + lanesOf(live).length, 0);
    const { launch, block } = agent;
    if (cause.kind === 'barrier') {
      const exited = launch.threadsPerBlock - liveIn(block.warps);
      return exited > 0 ? [{ text: NOTES.exitedFromBlock(exited) }] : [];
    }
    if (cause.kind !== 'unanswered' && cause.kind !== 'never-released') return [];
    const live = liveIn(this.machine.codeAgents.filter((other) => isWarp(other) && other.launch === launch));
    const exited = launch.startedBlocks * launch.threadsPerBlock - live;
    return exited > 0 ? [{ text: NOTES.exitedThreads(exited, launch, exitedBlocks(launch)) }] : [];
  }

  /** A word that is past its awaited value, or is not the zero that it should be, may come from an earlier launch. */
  private leftOver(ended: readonly LaunchView[]): Note[] {
    const { cause, diagnosis } = this;
    if (this.lead || (cause?.kind !== 'passed' && cause?.kind !== 'unanswered' && cause?.kind !== 'never-released'))
      return [];
    if (cause.kind !== 'passed' && diagnosis.awaitedValue(cause.waiter, cause.poll) !== 0) return [];
    // A partner that is running, and waits on a word of its own, is likelier to have made the write.
    const isPartner = (launch: LaunchView): boolean =>
      !diagnosis.warpWaiters.some(
        ({ agent, polls }) => agent.launch === launch && polls.some(({ address }) => address === cause.poll.address),
      ) && diagnosis.writesIn(launch.request, cause).length > 0;
    if (this.launches.some(isPartner)) return [];
    const own = ended.filter(({ gpu }) => gpu.process === cause.waiter.agent.process);
    const earlier = own.findLast(({ request }) => diagnosis.writesIn(request, cause).length > 0);
    if (!earlier) return [];
    const stack = earlier.request.origin?.stack ?? [];
    return [{ text: NOTES.earlierLaunch(earlier.kernelName, cause), ...(stack.length > 0 && { stack }) }];
  }

  private possibleWriters(): Note[] {
    const { cause } = this;
    if (cause?.kind !== 'unanswered' && cause?.kind !== 'passed') return [];
    const { agent, polls } = cause.waiter;
    if (!isWarp(agent)) return [];
    const lineOf = (stack: Note['stack'] = []): number | undefined => stack.find(({ library }) => !library)?.line;
    const byLine = new Map(this.diagnosis.writesIn(agent.launch.request, cause).map((stack) => [lineOf(stack), stack]));
    for (const line of [undefined, 0, ...polls.map((poll) => lineOf(stackOf(poll)))]) byLine.delete(line);
    // Many writes to a buffer say nothing about one word of it.
    return byLine.size > MAX_WRITERS
      ? []
      : [...byLine.values()].map((stack) => ({ text: NOTES.writer(agent.functionName, cause), stack }));
  }

  private unstartedBlocks(): Note[] {
    const { cause } = this;
    return this.launches.flatMap((launch) => {
      const { residentBlocks } = launch.gpu;
      const isOwn = [...residentBlocks].filter((block) => block.launch === launch);
      const isCause = cause && 'launch' in cause && cause.launch === launch;
      if (launch.startedBlocks === launch.blockCount || (!isCause && cause && !isSymptom(cause))) return [];
      const early = isOwn
        .map(({ index }) => index)
        .filter((index) => index > launch.skipped[0])
        .sort((a, b) => a - b);
      const order = early.length > 0 ? [{ text: NOTES.passedOver(launch, early) }] : [];
      return [...order, { text: NOTES.unstarted(launch, residentBlocks.size) }];
    });
  }
}
