// The sentences of a proved hang.

import type { Opcode, ValueType } from '../../isa/opcodes.ts';
import {
  type AwaitedWord,
  describeBlocks,
  describeOccupancy,
  isWarp,
  type LaunchView,
  polledBy,
  type Waiter,
} from '../../sim/index.ts';
import { formatLanes, type Mask } from '../../support/masks.ts';
import { capitalize, counted, withSeparators } from '../../support/text.ts';
import { compute, numberOf } from '../evaluate.ts';
import type { Cause } from './causes.ts';

export interface Headline {
  readonly message: string;
  readonly hint?: string;
}

/** Small numbers of either sign are decimal. Others are likelier to be bits. */
export function formatValue(bits: bigint, bytes: number): string {
  const signed = bytes >= 4 ? BigInt.asIntN(8 * Math.min(bytes, 8), bits) : bits;
  return signed > -(2n ** 24n) && signed < 2n ** 24n ? `${signed}` : `0x${bits.toString(16)}`;
}

const TICKS_PER_SECOND = 2e9;

function formatTicks(ticks: number): string {
  const seconds = ticks / TICKS_PER_SECOND;
  const [amount, unit] = seconds < 1 ? [1000 * seconds, 'ms'] : [seconds, 's'];
  return `about ${withSeparators(Number(ticks.toPrecision(2)))} clock ticks (${Number(amount.toPrecision(2))} ${unit})`;
}

const HELD_AT_SYNC = {
  why: 'are waiting for the spinning lanes to join them',
  hint: 'Make the write before the synchronisation, or the wait after it.',
};
const HELD_IN_LOCKSTEP = {
  why: 'are parked until the spinning lanes of their own warp stop',
  hint: 'Under lockstep, never have a lane wait for another of its warp: let one lane act for all, or take turns.',
};

export interface CauseDetails {
  /** What the word holds, and what the lanes wait for it to hold. */
  readonly value: string;
  readonly awaited: string;
  readonly table: string;
}

export function headlineOf(cause: Cause, { value, awaited, table }: CauseDetails): Headline {
  const name = cause.waiter.agent.functionName;
  const hangs = `${name} hangs`;
  const word = 'poll' in cause ? polledBy(cause.waiter, cause.poll) : '';
  switch (cause.kind) {
    case 'held': {
      const { why, hint } = cause.writer.reason === 'parked' ? HELD_IN_LOCKSTEP : HELD_AT_SYNC;
      const message = `${hangs}: lanes spin on ${word}, and those that would change it ${why}.`;
      if (!cause.isLock || cause.writer.reason === 'parked') return { message, hint };
      return {
        message,
        hint: 'Never hold a lock at a barrier that its other takers must reach: let one thread take it for all.',
      };
    }
    case 'lock-order':
      return {
        message: `${hangs}: lanes spin on ${word}, and those that would change it are spinning on something else. The locks form a cycle.`,
        hint: 'Have every thread take its locks in one order.',
      };
    case 'flag-order':
      return {
        message: `${hangs}: lanes spin on ${word}, and those that would change it are spinning on something else. The waits form a cycle.`,
        hint: 'Break the cycle: one of these threads must make its write before it waits.',
      };
    case 'passed':
      return {
        message: `${hangs}: lanes wait for ${word} to be exactly ${awaited}, but it has gone past that, to ${value}.`,
        hint: 'Wait for the count to reach the value or pass it, or keep its writers from going on before it has been seen.',
      };
    case 'never-released':
      return {
        message: `${hangs}: lanes wait to take ${word}, which is not free, and no thread that can still run releases it.`,
        hint: 'A lock must start as 0, be released on every path, and not be taken again by the thread that holds it.',
      };
    case 'wraps':
      return {
        message: `${name} waits for a value that ${word} has already passed. Each try adds to it, so the wait cannot end before the counter has overflowed.`,
        hint: 'Take one ticket, before the loop, and then only read.',
      };
    case 'no-room':
      return {
        message:
          cause.launch.startedBlocks > 0
            ? `${hangs}: every resident block waits, and the rest cannot start until one of them exits.`
            : `${hangs}: its blocks fill the device and wait on ${word}, so ${cause.launch.kernelName}, which writes there, cannot start.`,
        hint: 'If blocks wait for each other, launch no more than fit on the device at once, or split the kernel.',
      };
    case 'start-order':
      return {
        message: `${hangs}: its blocks started out of order, and those that fill the device wait for lower ones that cannot start.`,
        hint: 'No order of blocks is promised. Have each block take its number from an atomic counter, not from blockIdx.',
      };
    case 'table':
      return {
        message: `${hangs}: a loop searches the same ${table}, again and again, and none of them ends it.`,
        hint: 'If it probes a hash table, the table is full: stop after as many probes as there are slots, or make it larger.',
      };
    case 'hoisted':
      return {
        message: `${hangs} in a loop that tests a plain variable, which the compiler reads only once.`,
        hint: 'If it should wait for a flag, read the flag atomically.',
      };
    case 'endless':
      return { message: `${hangs} in a loop whose exit depends on nothing that can change.` };
    case 'unanswered':
      return {
        message: `${hangs}: ${isWarp(cause.waiter.agent) ? 'lanes wait' : 'it waits'} on ${word}, and nothing that can still run ends the wait.`,
      };
    case 'lanes':
      return {
        message: `${hangs}: a lane operation waits for lanes that never come to it.`,
        hint: 'Name in the mask only the lanes that make the same call.',
      };
    case 'barrier':
      return {
        message: `${hangs}: a barrier waits for threads that never come to it.`,
        hint: 'Have every thread that the barrier counts arrive at it, or have it count only those that do.',
      };
  }
}

export const leftOverHint = (otherwise?: string): string =>
  'If the value is left over from the earlier launch, reset it before each launch, and give launches that overlap one each.' +
  (otherwise ? ` If not: ${otherwise[0].toLowerCase()}${otherwise.slice(1)}` : '');

export const NO_CAUSE: Headline = { message: 'The host waits for something that will never happen.' };

const RELATIONS: Readonly<Record<string, string>> = { eq: '==', ne: '!=', lt: '<', le: '<=', gt: '>', ge: '>=' };

export const NOTES = {
  timeOut: (ticks: number, who?: string) =>
    ` The wait${who ? ` of ${who}` : ''} can only run into its time-out, ${formatTicks(ticks)} from now.`,
  timeOutHere: 'The time-out is measured here.',
  reading: (word: string, value: string, awaited?: string) =>
    `${word}, which is ${value}${awaited === undefined ? '' : ` and would have to become ${awaited}`}`,
  rising: (word: string) => `${word}, which is already too high and only goes up, until it overflows`,
  changing: (word: string) => `${word}, whose changes do not help`,
  polls: (readings: readonly string[], more: number) =>
    ` on ${readings.join(', and on ')}${more > 0 ? `, and on ${counted(more, 'more word')}` : ''}.`,
  forever: ' forever.',
  alsoWaits: 'The loop also waits here',
  exit: 'The loop would end here.',
  otherWords: (named: readonly string[], more: number) =>
    ` Other warps wait on ${named.join(', ')}${more > 0 ? ` and ${counted(more, 'more word')}` : ''}.`,
  table: (count: number, first: string, last: string) => `${counted(count, 'element')}, from ${first} to ${last}`,
  scan: (table: string, strays: boolean) =>
    `, over ${table}. Nothing changes them.${strays ? ' The index is signed, so if it overflows the loop goes out of bounds.' : ''}`,
  /** The compiler may have turned the source's test round. */
  compared(opcode: Opcode, type: ValueType, pairs: readonly { lanes?: Mask; left: bigint; right: bigint }[]): string {
    const bytes = type.endsWith('64') ? 8 : 4;
    const show = (bits: bigint): string => {
      if (type[0] === 'f' || type[0] === 's') return `${numberOf(type, bits)}`;
      return type[0] === 'u' && bits >= 2n ** 24n ? `0x${bits.toString(16)}` : formatValue(bits, bytes);
    };
    const tests = pairs.map(({ lanes, left, right }) => {
      const result = compute(opcode, [left, right]);
      const outcome = result === undefined ? '' : ` (${result !== 0n})`;
      return `${show(left)} ${RELATIONS[opcode.slice(0, 2)]} ${show(right)}${outcome}${lanes ? ` in ${formatLanes(lanes)}` : ''}`;
    });
    return ` Each round tests ${tests.join(', and ')}.`;
  },
  earlierLaunch: (kernel: string, { waiter, poll }: AwaitedWord) =>
    `An earlier launch of ${kernel} also writes to ${polledBy(waiter, poll)} or beside it.`,
  tableTest: 'The search would end on this test.',
  hoisted: 'The variable is read here, before the loop.',
  atLanes: (missing: Mask, members: Mask) =>
    `here for ${missing === 0n ? 'lanes that are in a different operation' : formatLanes(missing)}, named by the mask 0x${members.toString(16)}.`,
  atBarrier: (id: number, arrived: number, expected: number) =>
    `here at barrier ${id}, with ${arrived} of its ${counted(expected, 'thread')}.`,
  parked: (by: Mask) => `parked here: the warp runs in lockstep, and is held by ${formatLanes(by)}.`,
  answer: ({ agent, lanes }: Waiter, word: string) =>
    `Only then would ${isWarp(agent) ? formatLanes(lanes) : agent.describe(lanes)} change ${word}, here.`,
  elsewhere: (count: number) => `Lanes wait at ${counted(count, 'more place')} too.`,
  exitedThreads: (count: number, launch: LaunchView, blocks: readonly number[]) =>
    `${counted(count, 'other thread')} of ${launch.kernelName} had already exited${blocks.length > 0 ? `, with all of ${describeBlocks(launch, blocks)}` : ''}.`,
  exitedFromBlock: (count: number) => `${counted(count, 'thread')} of that block had already exited.`,
  writer: (kernel: string, { waiter, poll }: AwaitedWord) => `${kernel} may write ${polledBy(waiter, poll)} here.`,
  unstarted: (launch: LaunchView, resident: number) =>
    `${launch.kernelName} has ${counted(launch.blockCount - launch.startedBlocks, 'block')} yet to start, but ` +
    `${launch.gpu.device.name} is full with ${counted(resident, 'block')}: ${describeOccupancy(launch)}.`,
  passedOver: (launch: LaunchView, resident: readonly number[]) =>
    `This schedule started ${describeBlocks(launch, resident)} before ${describeBlocks(launch, launch.skipped)}.`,
  convergence: 'The proof takes the lanes of each warp to stay converged in this loop, as they do by default.',
};

/** "k", or "k on stream 2", as much as it takes to tell a launch from the others. */
export function launchName(launch: LaunchView, all: readonly LaunchView[]): string | undefined {
  const others = all.filter((other) => other !== launch && other.gpu.process === launch.gpu.process);
  if (others.length === 0) return undefined;
  const twins = others.filter(({ kernelName }) => kernelName === launch.kernelName);
  if (twins.length === 0) return launch.kernelName;
  const stream = launch.request.origin?.stream;
  const isDistinct = stream && twins.every(({ request }) => request.origin?.stream !== stream);
  return `${launch.kernelName} ${isDistinct ? `on ${stream}` : `(launch ${launch.index + 1})`}`;
}

interface ThreadWait {
  readonly who: string;
  readonly what: string;
}

export const THREADS = {
  took: (who: string, what: string) => `${capitalize(who)} took ${what} here.`,
  cycle(waits: readonly ThreadWait[], areLocks: boolean): Headline {
    const [{ who, what }] = waits;
    if (waits.length === 1) {
      const hint = 'Release it before taking it again, or use a recursive mutex.';
      return {
        message: `${capitalize(who)} waits for ${what}, which it holds itself.`,
        hint: areLocks ? hint : undefined,
      };
    }
    return {
      message: `Host threads wait for each other in a cycle: ${waits.map((wait) => `${wait.who} for ${wait.what}`).join(', and ')}.`,
      hint: areLocks
        ? 'Have every thread take its locks in one order.'
        : 'Release the lock before waiting for the thread.',
    };
  },
  abandoned: ({ who, what }: ThreadWait, holder: string): Headline => ({
    message: `${capitalize(who)} waits for ${what}, but ${holder} has ended without releasing it.`,
    hint: 'Release the lock on every path, as std::lock_guard does.',
  }),
  unsignalled: ({ who, what }: ThreadWait, call: string): Headline => ({
    message: `${capitalize(who)} waits for ${what}, and every other thread has ended or waits too.`,
    hint: /cond|cnd_/.test(call)
      ? 'A notification reaches only threads that already wait. Wait in a loop on a flag that the mutex guards, and notify every waiter when it changes.'
      : undefined,
  }),
};
