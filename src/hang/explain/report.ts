import {
  describeAddress,
  type Explanation,
  instructionAt,
  isWarp,
  type Machine,
  type Poll,
  type Position,
  stackOf,
  type Waiter,
} from '../../sim/index.ts';
import type { Finding, Note } from '../../support/findings.ts';
import { formatLanes, lanesOf } from '../../support/masks.ts';
import { capitalize, counted } from '../../support/text.ts';
import type { Diagnosis } from './diagnosis.ts';

const MAX_GROUPS = 8;
const MAX_POLLS_SHOWN = 2;
const MAX_LINES_SHOWN = 4;
const MAX_WORDS_NAMED = 3;
const ORDER: readonly Waiter['reason'][] = ['spin', 'lanes', 'barrier', 'parked'];

/** What keeps lanes from making the write that others spin on, and the usual fix. */
const HELD_AT_SYNC = {
  why: 'are waiting for the spinning lanes to join them',
  hint: 'Make the write before the synchronisation, or the wait after it.',
};
const HELD: Record<Waiter['reason'], { readonly why: string; readonly hint: string }> = {
  spin: {
    why: 'are spinning on something else',
    hint: 'Have every thread take its locks, or wait for its flags, in one order.',
  },
  parked: {
    why: 'are parked until the spinning lanes of their own warp stop',
    hint: 'Under lockstep, never have a lane wait for another of its warp: let one lane act for all, or take turns.',
  },
  barrier: HELD_AT_SYNC,
  lanes: HELD_AT_SYNC,
};

/** Waiters that do the same on the same line. The first speaks for them all. */
type Group = Waiter[];

export function groupWaiters(waiters: readonly Waiter[]): Group[] {
  const groups = new Map<string, Group>();
  for (const waiter of waiters) {
    const barrier = waiter.wait?.kind === 'barrier' ? waiter.wait.id : '';
    const key = `${waiter.reason} ${barrier} ${stackOf(waiter.position).map(({ file, line }) => `${file}:${line}`)}`;
    const group = groups.get(key) ?? [];
    const twin = group[0]?.agent === waiter.agent;
    if (twin) group[0] = { ...group[0], lanes: group[0].lanes | waiter.lanes };
    else group.push(waiter);
    groups.set(key, group);
  }
  return [...groups.values()].sort(([a], [b]) => ORDER.indexOf(a.reason) - ORDER.indexOf(b.reason));
}

/** "Lanes 1-31 of warp 0 in block 0, like lanes of 3 other warps, spin". */
function subject([first, ...others]: Group, verb: string): string {
  const otherWarps = new Set(others.map(({ agent: warp }) => warp)).size;
  const company = otherWarps > 0 ? `, like lanes of ${counted(otherWarps, 'other warp')},` : '';
  const singular = verb === 'are' ? 'is' : `${verb}s`;
  return `${capitalize(first.agent.describe(first.lanes))}${company} ${lanesOf(first.lanes).length > 1 ? verb : singular}`;
}

const nameOf = ({ agent: warp }: Waiter, { lane, address, bytes }: Poll): string =>
  describeAddress(warp, lane, address, bytes);

/** Warps that spin on one line may each wait for a word of their own, as in a cycle of locks. */
function otherWords([first, ...others]: Group): string {
  const words = new Set(others.flatMap((waiter) => waiter.polls.slice(0, 1).map((poll) => nameOf(waiter, poll))));
  for (const poll of words.size > 0 ? first.polls : []) words.delete(nameOf(first, poll));
  if (words.size === 0) return '';
  const more = words.size - MAX_WORDS_NAMED;
  const named = [...words].slice(0, MAX_WORDS_NAMED).join(', ');
  return ` Other warps wait on ${named}${more > 0 ? ` and ${counted(more, 'more word')}` : ''}.`;
}

function userLineOf(position: Position): string | undefined {
  const own = stackOf(position).find(({ library, line }) => !library && line > 0);
  return own && `${own.file}:${own.line}`;
}

class HangReport {
  private readonly groups: Group[];
  private readonly spinners: Waiter[];
  /** The first cause that was found, and its fix. */
  private cause?: { readonly message: string; readonly hint: string };

  constructor(
    private readonly machine: Machine,
    private readonly diagnosis: Diagnosis,
  ) {
    this.groups = groupWaiters(diagnosis.waiters);
    this.spinners = diagnosis.waiters.filter(({ polls }) => polls.length > 0);
  }

  finding(explanations: readonly Explanation[]): Finding {
    const hidden = this.groups.length - MAX_GROUPS;
    const notes = [
      ...explanations.flatMap(({ history = [] }) => history),
      ...this.groups.slice(0, MAX_GROUPS).flatMap((group) => this.notesOn(group)),
      ...(hidden > 0 ? [{ text: `Lanes wait at ${counted(hidden, 'more place')} too.` }] : []),
      ...this.unstartedBlocks(),
      ...this.exitedThreads(),
      ...this.machine.hostAgents.flatMap((host) => host.describeWait() ?? []).map((text) => ({ text })),
      ...explanations.flatMap((explanation) => explanation.notes),
    ];
    const causes = explanations.filter((explanation) => explanation.message);
    const { message, hint } = causes.find((cause) => !cause.isLastResort) ?? this.cause ?? causes[0] ?? this.symptom();
    return { kind: 'deadlock', severity: 'error', message: message as string, notes, hint };
  }

  private symptom(): { message: string; hint?: string } {
    const first = this.groups[0]?.[0];
    if (!first) return { message: 'The host waits for something that will never happen.' };
    const hangs = `${first.agent.functionName} hangs`;
    if (first.reason === 'lanes') {
      const hint = 'Name in the mask only the lanes that make the same call.';
      return { message: `${hangs}: a lane operation waits for lanes that never come to it.`, hint };
    }
    if (first.reason !== 'spin') {
      const hint = 'Have every thread that the barrier counts arrive at it.';
      return { message: `${hangs}: a barrier waits for threads that never come to it.`, hint };
    }
    if (first.polls.length === 0) {
      const hint = 'If it should wait for a flag, read the flag atomically: the optimiser reads a plain one only once.';
      return { message: `${hangs} in a loop whose exit depends on nothing that can change.`, hint };
    }
    return {
      message: `${hangs}: lanes wait on ${nameOf(first, first.polls[0])}, and nothing that can still run lets them go.`,
    };
  }

  private notesOn(group: Group): Note[] {
    const [waiter] = group;
    const stack = stackOf(waiter.position);
    const rescue = this.rescue(waiter);
    if (waiter.reason === 'spin') return [...this.describeSpin(group), ...rescue];
    // Lanes that have nothing left to do are no part of the story.
    const isDone = instructionAt(waiter.position).kind === 'return' && !waiter.position.call.site;
    return isDone ? [] : [{ text: this.describeWait(group), stack }, ...rescue];
  }

  /** A loop may wait on several lines, and any of them may be the guilty one. */
  private describeSpin(group: Group): Note[] {
    const [waiter] = group;
    const lineOf = (position: Position): string | undefined => userLineOf(position) ?? userLineOf(waiter.position);
    const firsts = new Map<string | undefined, Position>();
    for (const position of [waiter.position, ...waiter.polls, ...(waiter.exits ?? [])]) {
      if (!firsts.has(lineOf(position))) firsts.set(lineOf(position), position);
    }
    return [...firsts].slice(0, MAX_LINES_SHOWN).map(([line, position], i) => {
      const polls = waiter.polls.filter((poll) => lineOf(poll) === line);
      const lead = i === 0 ? `${subject(group, 'spin')} here` : 'The loop also waits here';
      const text = i > 0 && polls.length === 0 ? 'The loop would end here.' : lead + this.describePolls(waiter, polls);
      return { text: i === 0 ? text + otherWords(group) : text, stack: stackOf(position) };
    });
  }

  private describePolls(waiter: Waiter, polls: readonly Poll[]): string {
    const { diagnosis } = this;
    const shown = polls.slice(0, MAX_POLLS_SHOWN);
    if (shown.length === 0) return ' forever.';
    const original = diagnosis.waiters.find(({ position }) => position === waiter.position) as Waiter;
    const readings = shown.map((poll) => {
      if (diagnosis.onlyRises(poll))
        return `${nameOf(waiter, poll)}, which is already too high and only goes up, until it overflows`;
      if (diagnosis.isChanged(poll)) return `${nameOf(waiter, poll)}, whose changes do not help`;
      const awaited = diagnosis.awaitedValue(original, poll);
      const remedy = awaited === undefined ? '' : ` and would have to become ${awaited}`;
      return `${nameOf(waiter, poll)}, which is ${diagnosis.valueAt(poll)}${remedy}`;
    });
    const more = polls.length - shown.length;
    return ` on ${readings.join(', and on ')}${more > 0 ? `, and on ${counted(more, 'more word')}` : ''}.`;
  }

  private describeWait(group: Group): string {
    const [{ agent: warp, wait, lanes }] = group;
    const siblings = this.diagnosis.waiters.filter((other) => other.agent === warp);
    if (wait?.kind === 'lanes') {
      const present = siblings.filter((other) => other.wait?.kind === 'lanes' && other.wait.members === wait.members);
      const missing = present.reduce((rest, other) => rest & ~other.lanes, wait.members & warp.live);
      const whom = missing === 0n ? 'lanes that are in a different operation' : formatLanes(missing);
      return `${subject(group, 'wait')} here for ${whom}, named by the mask 0x${wait.members.toString(16)}.`;
    }
    if (wait?.kind === 'barrier' && isWarp(warp)) {
      const here = this.diagnosis.warpWaiters.filter(
        (other) => other.agent.block === warp.block && other.wait?.kind === 'barrier' && other.wait.id === wait.id,
      );
      const arrived = here.reduce((sum, other) => sum + lanesOf(other.lanes).length, 0);
      const expected = wait.threads || warp.block.warps.reduce((sum, { live }) => sum + lanesOf(live).length, 0);
      return `${subject(group, 'wait')} here at barrier ${wait.id}, with ${arrived} of its ${counted(expected, 'thread')}.`;
    }
    const blockers = siblings.filter(({ reason }) => reason !== 'parked').reduce((all, other) => all | other.lanes, 0n);
    return `${subject(group, 'are')} parked here: the warp runs in lockstep, and is held by ${formatLanes(blockers & ~lanes)}.`;
  }

  /** Says so if these lanes are the ones that would end a spin. */
  private rescue(waiter: Waiter): Note[] {
    const original = this.diagnosis.waiters.find(({ position }) => position === waiter.position) as Waiter;
    const others = new Map(this.spinners.flatMap(({ polls }) => polls).map((poll) => [poll.address, poll]));
    for (const { address } of waiter.polls) others.delete(address);
    const polls = [...others.values()];
    const write = polls.length > 0 ? this.diagnosis.wouldWrite(original, polls) : undefined;
    if (!write) return [];
    const word = nameOf(waiter, write.poll);
    const { why, hint } = HELD[waiter.reason];
    const kernelName = waiter.agent.functionName;
    this.cause ??= {
      message: `${kernelName} hangs: lanes spin on ${word}, and those that would change it ${why}.`,
      hint,
    };
    return [
      { text: `Only then would ${formatLanes(waiter.lanes)} change ${word}, here.`, stack: stackOf(write.position) },
    ];
  }

  /** With no other cause, the thread that should have made the write is most likely one of these. */
  private exitedThreads(): Note[] {
    const [spinner] = this.spinners;
    if (!spinner || this.cause || !isWarp(spinner.agent)) return [];
    const { launch } = spinner.agent;
    const remaining = this.machine.codeAgents.filter((agent) => isWarp(agent) && agent.launch === launch);
    const live = remaining.reduce((sum, warp) => sum + lanesOf(warp.live).length, 0);
    const exited = launch.startedBlocks * launch.threadsPerBlock - live;
    return exited > 0
      ? [{ text: `${counted(exited, 'other thread')} of ${launch.kernelName} had already exited.` }]
      : [];
  }

  private unstartedBlocks(): Note[] {
    return this.machine.gpus.flatMap(({ launches, device, residentBlocks }) =>
      launches.flatMap(({ kernelName, blockCount, startedBlocks }) => {
        if (startedBlocks === blockCount) return [];
        const unstarted = counted(blockCount - startedBlocks, 'block');
        if (this.spinners.length > 0) {
          this.cause ??= {
            message: `${kernelName} hangs: every resident block waits, and the rest cannot start until one of them exits.`,
            hint: 'If blocks wait for each other, launch no more than fit on the device at once, or split the kernel.',
          };
        }
        return [
          {
            text: `${kernelName} has ${unstarted} yet to start, but ${device.name} is full with ${counted(residentBlocks.size, 'block')}.`,
          },
        ];
      }),
    );
  }
}

export function hangFinding(machine: Machine, diagnosis: Diagnosis, explanations: readonly Explanation[]): Finding {
  return new HangReport(machine, diagnosis).finding(explanations);
}
