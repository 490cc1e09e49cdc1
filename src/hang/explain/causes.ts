// Reads the cause of a hang from its wait-for graph. Where the graph does not show one, none is given.

import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import { loopsAround } from '../../isa/analysis/loops.ts';
import { isMarkedRead } from '../../isa/analysis/polling.ts';
import {
  type AwaitedWord,
  instructionAt,
  isWarp,
  type LaunchView,
  type Machine,
  type Position,
  type Waiter,
} from '../../sim/index.ts';
import type { Diagnosis } from './diagnosis.ts';
import type { Answer } from './wait-graph.ts';

export type Cause =
  /** The writer is parked, or at a barrier or lane operation, behind the lanes that wait for it. */
  | ({ readonly kind: 'held'; readonly isLock: boolean } & Answer)
  /** The writer spins too. */
  | ({ readonly kind: 'lock-order' | 'flag-order' } & Answer)
  | ({ readonly kind: 'passed' | 'never-released' | 'wraps' | 'unanswered' } & AwaitedWord)
  | ({ readonly kind: 'no-room' | 'start-order'; readonly launch: LaunchView } & AwaitedWord)
  | ({ readonly kind: 'table' } & AwaitedWord)
  /** The loop tests a value that was read once, before it. */
  | { readonly kind: 'hoisted'; readonly waiter: Waiter; readonly load: Position }
  | { readonly kind: 'endless' | 'barrier' | 'lanes'; readonly waiter: Waiter };

/** These say little more than that lanes wait, so whatever a runtime knows goes before them. */
export const isSymptom = ({ kind }: Cause): boolean => ['unanswered', 'endless', 'barrier', 'lanes'].includes(kind);

/** How many of the unanswered words are looked into. */
const MAX_EXAMINED = 64;

export function findCause(machine: Machine, diagnosis: Diagnosis): Cause | undefined {
  const { waiters, graph } = diagnosis;
  const words = graph.unanswered.slice(0, MAX_EXAMINED);
  const rising = waiters
    .flatMap((waiter) => waiter.polls.map((poll) => ({ waiter, poll })))
    .find(({ poll }) => diagnosis.onlyRises(poll));
  if (rising) return { kind: 'wraps', ...rising };
  const passed = words.find((word) => hasPassed(diagnosis, word));
  const flags = words.filter((word) => !isLock(diagnosis, word));
  const crowded = blocksThatCannotStart(machine, diagnosis, flags);
  if (passed && crowded?.kind !== 'start-order') return { kind: 'passed', ...passed };
  return crowded ?? cycleIn(diagnosis) ?? loneWait(diagnosis, words);
}

function cycleIn(diagnosis: Diagnosis): Cause | undefined {
  const { graph } = diagnosis;
  const answers = graph.findCycle()?.flatMap((waiter) => graph.answers.get(waiter) ?? []) ?? [];
  const held =
    answers.find(({ writer }) => writer.reason === 'parked') ?? answers.find(({ writer }) => writer.reason !== 'spin');
  if (held) return { kind: 'held', isLock: isLock(diagnosis, held), ...held };
  const [first] = answers;
  return (
    first && { kind: answers.every((answer) => isLock(diagnosis, answer)) ? 'lock-order' : 'flag-order', ...first }
  );
}

function loneWait(diagnosis: Diagnosis, words: readonly AwaitedWord[]): Cause | undefined {
  const { waiters } = diagnosis;
  const scanner = waiters.find((waiter) => diagnosis.scanOf(waiter));
  if (scanner) return { kind: 'table', waiter: scanner, poll: scanner.polls[0] };
  const looping = waiters.find(({ reason, polls }) => reason === 'spin' && polls.length === 0);
  const load = looping && hoistedLoad(looping);
  if (looping) return load ? { kind: 'hoisted', waiter: looping, load } : { kind: 'endless', waiter: looping };
  // The host may only be polling for the device to end.
  const onDevice = words.filter(({ waiter }) => isWarp(waiter.agent));
  const stuck = waiters.find(({ reason }) => reason === 'lanes') ?? waiters.find(({ reason }) => reason === 'barrier');
  const candidates = onDevice.length > 0 || stuck ? onDevice : words;
  const lock = candidates.find((word) => isLock(diagnosis, word));
  if (lock) return { kind: 'never-released', ...lock };
  const word =
    candidates.find(({ waiter, poll }) => diagnosis.awaitedValue(waiter, poll) !== undefined) ?? candidates[0];
  if (word) return { kind: 'unanswered', ...word };
  if (stuck) return { kind: stuck.reason === 'lanes' ? 'lanes' : 'barrier', waiter: stuck };
  const spinner = waiters.find(({ polls }) => polls.length > 0);
  return spinner && { kind: 'unanswered', waiter: spinner, poll: spinner.polls[0] };
}

/** A word that the lanes try to take while it is zero. */
function isLock(diagnosis: Diagnosis, { waiter, poll }: AwaitedWord): boolean {
  const instruction = instructionAt(poll);
  if (instruction.kind !== 'atomic' || !['cas', 'exchange', 'or'].includes(instruction.operation)) return false;
  const written = instruction.args[instruction.args.length - 1];
  const writesZero = written.kind === 'immediate' && written.bits === 0n;
  return !writesZero && !diagnosis.isChanged(poll) && diagnosis.awaitedValue(waiter, poll) === 0;
}

/** A count may be this far past its target, and still be a count. */
const MAX_OVERSHOOT = 2 ** 16;

/** The lanes wait for a count to be exactly some number, and it is already higher. */
function hasPassed(diagnosis: Diagnosis, { waiter, poll }: AwaitedWord): boolean {
  const awaited = diagnosis.isChanged(poll) ? undefined : diagnosis.awaitedValue(waiter, poll);
  const overshoot = Number(diagnosis.valueAt(poll)) - (awaited ?? 0);
  return (
    Boolean(awaited) &&
    overshoot > 0 &&
    overshoot <= MAX_OVERSHOOT &&
    !diagnosis.releases(waiter, poll, (awaited as number) - 1)
  );
}

function blocksThatCannotStart(
  machine: Machine,
  diagnosis: Diagnosis,
  words: readonly AwaitedWord[],
): Cause | undefined {
  const waiting = machine.gpus.flatMap((gpu) => gpu.launches).filter((one) => one.startedBlocks < one.blockCount);
  const isOneWord = new Set(diagnosis.waiters.flatMap(({ polls }) => polls.map(({ address }) => address))).size === 1;
  for (const launch of waiting) {
    const own = words.filter(({ waiter }) => isWarp(waiter.agent) && waiter.agent.process === launch.gpu.process);
    const word = own.slice(0, 4).find((candidate) => diagnosis.writesIn(launch.request, candidate).length > 0);
    if (word) return { kind: launch.skipped.length > 0 && !isOneWord ? 'start-order' : 'no-room', launch, ...word };
  }
  return undefined;
}

/** A plain load, before the loop and on one of its lines, whose result decides whether the lanes enter or stay in it. */
function hoistedLoad({ position, exits = [] }: Waiter): Position | undefined {
  const { call } = exits[0] ?? position;
  const { code } = call.frame.routine;
  const loop = loopsAround(code, (exits[0] ?? position).pc).at(-1);
  const body = loop ? code.slice(loop.start, loop.latch + 1) : [];
  if (!loop || body.some(isMarkedRead)) return undefined;
  const isOnItsLines = ({ location }: Instruction): boolean =>
    body.some((inner) => inner.location.line === location.line && inner.location.file === location.file);
  const tests = code.filter((one, pc) => one.kind === 'branch' && pc <= loop.latch && isOnItsLines(one));
  const needed = new Set(tests.flatMap(usedBy).map(({ id }) => id));
  for (let pc = loop.latch; pc >= 0; pc--) {
    const instruction = code[pc];
    if (!definedBy(instruction).some(({ id }) => needed.has(id))) continue;
    if (instruction.kind === 'compute') for (const { id } of usedBy(instruction)) needed.add(id);
    const isPlain =
      instruction.kind === 'load' && !isMarkedRead(instruction) && !['private', 'constant'].includes(instruction.space);
    if (isPlain && pc < loop.start && (instruction.location.line === 0 || isOnItsLines(instruction)))
      return { call, pc };
  }
  return undefined;
}
