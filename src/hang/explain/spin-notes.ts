import { OPCODES } from '../../isa/opcodes.ts';
import {
  describeAddress,
  identifyAddress,
  instructionAt,
  type Poll,
  type Position,
  polledBy,
  stackOf,
  type Waiter,
} from '../../sim/index.ts';
import type { Facts, Note } from '../../support/findings.ts';
import type { Diagnosis } from './diagnosis.ts';
import type { Compared } from './experiments.ts';
import { userLineOf, type WaiterGroup } from './groups.ts';
import { formatValue, NOTES } from './messages.ts';

const SHOWN = { polls: 2, lines: 4, words: 3, operands: 3 };
/** The polls of a loop that are tried for a value which would end it. */
const MAX_POLLS_TRIED = 8;

/** "24 elements, from p[0] to p[23]". */
export function describeScan(diagnosis: Diagnosis, waiter: Waiter): string | undefined {
  const scan = diagnosis.scanOf(waiter);
  if (!scan) return undefined;
  const nameOf = (i: number): string =>
    describeAddress(waiter.agent, waiter.polls[0].lane, scan.start + i * scan.stride, scan.bytes);
  return NOTES.table(scan.count, nameOf(0), nameOf(scan.count - 1));
}

/**
 * A loop may wait on several lines, and any of them may be the guilty one.
 * @param lead is "Lanes 0-3 of warp 0 in block 0 spin here".
 */
export function spinNotes(diagnosis: Diagnosis, group: WaiterGroup, lead: string): Note[] {
  const waiter = group.first;
  const table = describeScan(diagnosis, waiter);
  const isAwaited = (poll: Poll): boolean => diagnosis.awaitedValue(waiter, poll) !== undefined;
  const decisive = waiter.polls.slice(0, MAX_POLLS_TRIED).filter(isAwaited);
  // Where no one word would end the loop, its test says more than they do.
  const comparisons = decisive.length === 0 ? diagnosis.comparisonsOf(waiter) : [];
  const lineOf = (position: Position): string | undefined => userLineOf(position) ?? userLineOf(waiter.position);
  const clockLines = new Set(diagnosis.proof.timeOuts.map(({ reading }) => userLineOf(reading)));
  const exits = (waiter.exits ?? []).filter((exit) => !clockLines.has(lineOf(exit)));
  const firsts = new Map<string | undefined, Position>();
  for (const position of [waiter.position, ...waiter.polls, ...exits]) {
    if (!firsts.has(lineOf(position))) firsts.set(lineOf(position), position);
  }
  const notes = [...firsts].slice(0, SHOWN.lines).map(([line, position], i): Note => {
    const polls = [...new Set([...decisive, ...waiter.polls])].filter((poll) => lineOf(poll) === line);
    const isExit = exits.some((exit) => lineOf(exit) === line) && !clockLines.has(line);
    const test = isExit && !table ? describeTest(comparisons.filter((one) => userLineOf(one.position) === line)) : '';
    const stack = stackOf(position);
    if (i > 0 && polls.length === 0) return { text: NOTES.exit + test, stack };
    const what = table
      ? NOTES.scan(table, diagnosis.scanOf(waiter)?.strays === true)
      : describePolls(diagnosis, waiter, polls);
    const text = i === 0 ? lead + what + test + (table ? '' : otherWords(group)) : NOTES.alsoWaits + what + test;
    return {
      text,
      stack,
      threads: waiter.agent.identify(group.lanes),
      ...(polls.length > 0 && factsOf(diagnosis, waiter, polls[0])),
    };
  });
  // The optimiser may give the branch the line of the loop, and leave the test on its own.
  const last = table ? comparisons.at(-1) : undefined;
  const isElsewhere = last && !firsts.has(lineOf(last.position));
  return isElsewhere
    ? [...notes, { text: NOTES.tableTest + describeTest([last]), stack: stackOf(last.position) }]
    : notes;
}

function factsOf(diagnosis: Diagnosis, waiter: Waiter, poll: Poll): Facts {
  return {
    memory: identifyAddress(waiter.agent, poll.lane, poll.address, poll.bytes),
    access: instructionAt(poll).kind === 'atomic' ? 'update' : 'read',
    value: `${diagnosis.valueAt(poll)}`,
    awaitedValue: diagnosis.isChanged(poll) ? undefined : diagnosis.awaitedValue(waiter, poll)?.toString(),
  };
}

export function formatAwaited(diagnosis: Diagnosis, waiter: Waiter, poll: Poll): string | undefined {
  const low = diagnosis.awaitedValue(waiter, poll);
  return low === undefined
    ? undefined
    : formatValue((diagnosis.valueAt(poll) & ~0xffffffffn) | BigInt(low), poll.bytes);
}

function describePolls(diagnosis: Diagnosis, waiter: Waiter, polls: readonly Poll[]): string {
  const readings = polls.slice(0, SHOWN.polls).map((poll) => {
    const word = polledBy(waiter, poll);
    if (diagnosis.onlyRises(poll)) return NOTES.rising(word);
    if (diagnosis.isChanged(poll)) return NOTES.changing(word);
    return NOTES.reading(
      word,
      formatValue(diagnosis.valueAt(poll), poll.bytes),
      formatAwaited(diagnosis, waiter, poll),
    );
  });
  return readings.length === 0 ? NOTES.forever : NOTES.polls(readings, polls.length - readings.length);
}

/** The last comparison on a line that is not just of a condition with zero. */
function describeTest(comparisons: readonly Compared[]): string {
  const test = comparisons.findLast(
    ({ instruction, operands }) =>
      /^[lg]/.test(instruction.opcode) || operands.some(({ left, right }) => left > 1n || right > 1n),
  );
  if (!test) return '';
  const { instruction, operands } = test;
  const pairs = operands.length === 1 ? [{ ...operands[0], lanes: undefined }] : operands.slice(0, SHOWN.operands);
  return NOTES.compared(instruction.opcode, OPCODES[instruction.opcode].operands[0], pairs);
}

/** Warps that spin on one line may each wait for a word of their own, as in a cycle of locks. */
function otherWords({ first, members }: WaiterGroup): string {
  const own = new Set(first.polls.map(({ address }) => address));
  const others = members.filter(
    ({ agent, polls }) => agent !== first.agent && polls.length > 0 && !own.has(polls[0].address),
  );
  const distinct = [...new Map(others.map((waiter) => [waiter.polls[0].address, waiter])).values()];
  const words = new Set(distinct.map((waiter) => polledBy(waiter)));
  for (const poll of words.size > 0 ? first.polls.slice(0, MAX_POLLS_TRIED) : []) words.delete(polledBy(first, poll));
  return words.size === 0 ? '' : NOTES.otherWords([...words].slice(0, SHOWN.words), words.size - SHOWN.words);
}
