/*
 * What a loop waits for, going by what its exit depends on: another agent's write, the clock, or nothing that it changes
 * itself. The answers steer the default schedule and the clock. No proof rests on them.
 */
import { effectsOf } from '../effects.ts';
import { successorsOf } from '../instructions.ts';
import { signatureOf } from '../pipeline.ts';
import {
  type BasicBlock,
  type DeviceFunction,
  HOST_PREFIX,
  instructionsOf,
  isHostSymbol,
  type Program,
} from '../program.ts';
import { type Instruction, type Latch, nextPcs } from './layout.ts';
import { definedBy, type Liveness, usedBy } from './liveness.ts';

type Test = (instruction: Instruction) => boolean;

/** Catching an exception counts references atomically, which is no wait. Every `cout << x` has a handler. */
const CXX_ABI = `${HOST_PREFIX}__cxa_`;

/** An atomic or volatile read of memory that another agent may write, or a pipeline's test. */
export function isMarkedRead(instruction: Instruction): boolean {
  if (instruction.kind === 'mbarrier' || instruction.kind === 'pipeline')
    return signatureOf(instruction).polls === true;
  if (instruction.kind !== 'load') return instruction.kind === 'atomic';
  return instruction.space !== 'private' && Boolean(instruction.volatile || instruction.atomic);
}

const orCallTo =
  (functions: ReadonlySet<string>, test: Test): Test =>
  (instruction) =>
    instruction.kind === 'call'
      ? typeof instruction.callee === 'string' && functions.has(instruction.callee)
      : test(instruction);

/** The blocks that can lead to an ordinary return. What a function does on its way to throwing is no wait of its caller's. */
function returningBlocks({ blocks }: DeviceFunction): BasicBlock[] {
  const returns = blocks.map(({ terminator }) => terminator.kind === 'return');
  // After a call that never returns, the one way on that is no trap passes its exception up.
  const onlyThrows = ({ instructions, terminator }: BasicBlock): boolean =>
    instructions.at(-1)?.kind === 'call' &&
    successorsOf(terminator).some(
      (next) => blocks[next].terminator.kind === 'trap' && blocks[next].instructions.length === 0,
    );
  const successors = blocks.map((block) => (onlyThrows(block) ? [] : successorsOf(block.terminator)));
  for (let changed = true; changed; ) {
    changed = false;
    for (let i = blocks.length - 1; i >= 0; i--) {
      if (!returns[i] && successors[i].some((next) => returns[next])) changed = returns[i] = true;
    }
  }
  return blocks.filter((_, i) => returns[i]);
}

/** The functions that have an instruction which passes `test`, themselves or through direct calls. */
function functionsWith(program: Program, test: Test): Set<string> {
  const found = new Set<string>();
  const passes = orCallTo(found, test);
  const bodies = program.functions
    .filter(({ name }) => !name.startsWith(CXX_ABI))
    .map((fn) => ({
      name: fn.name,
      code: (isHostSymbol(fn) ? returningBlocks(fn) : fn.blocks).flatMap(instructionsOf),
    }));
  for (let known = -1; known < found.size; ) {
    known = found.size;
    for (const { name, code } of bodies) if (!found.has(name) && code.some(passes)) found.add(name);
  }
  return found;
}

export const findPollingFunctions = (program: Program): Set<string> => functionsWith(program, isMarkedRead);

/** Whether leaving a loop depends on an atomic or volatile read inside it. ptxas puts a YIELD in these loops. */
export function isPollingLoop(
  code: readonly Instruction[],
  latchPc: number,
  pollingFunctions: ReadonlySet<string>,
): boolean {
  return exitDependsOn(code, latchPc, orCallTo(pollingFunctions, isMarkedRead));
}

const readsClock: Test = ({ kind }) => kind === 'clock';
const callsRuntime: Test = (instruction) => effectsOf(instruction).waitsFor === 'runtime';
const testsByProgram = new WeakMap<Program, readonly [Test, Test]>();

/** For reading the clock, and for asking other agents. A function that tells the time may call the runtime if it fails. */
function testsFor(program: Program): [Test, Test] {
  const [onClock, polls, onRuntime] = [readsClock, isMarkedRead, callsRuntime].map((test) =>
    orCallTo(functionsWith(program, test), test),
  );
  return [onClock, (instruction) => polls(instruction) || (onRuntime(instruction) && !onClock(instruction))];
}

/** Whether a loop waits for the clock alone. One that also polls is a wait with a time-out, and no delay. */
export function isDelayLoop(code: readonly Instruction[], latchPc: number, program: Program): boolean {
  const tests = testsByProgram.get(program) ?? testsFor(program);
  testsByProgram.set(program, tests);
  const [onClock, onOthers] = tests.map((test) => exitDependsOn(code, latchPc, test, true));
  return onClock && !onOthers;
}

/** Whether nothing that a loop carries from one round to the next can end it, as in a spin on a plain variable. */
export function isSteadyLoop(code: readonly Instruction[], latchPc: number, liveness: Liveness): boolean {
  const carried = liveness.before((code[latchPc] as Latch).target);
  const makesHeadway: Test = (instruction) => {
    const { writes, waitsFor } = effectsOf(instruction);
    return writes || waitsFor !== undefined || definedBy(instruction).some(({ id }) => carried.has(id));
  };
  return !exitDependsOn(code, latchPc, makesHeadway, true);
}

/**
 * Whether leaving a loop depends on the result of an instruction inside it that passes `isSource`.
 * @param callsStore takes a call that depends on one to leave results in the caller's locals too.
 */
export function exitDependsOn(
  code: readonly Instruction[],
  latchPc: number,
  isSource: Test,
  callsStore = false,
): boolean {
  const start = (code[latchPc] as Latch).target;
  const body = code.slice(start, latchPc);
  if (!body.some(isSource)) return false;

  const polled = new Set<number>();
  const usesPolled = (instruction: Instruction): boolean => usedBy(instruction).some(({ id }) => polled.has(id));
  let spilled = false;
  for (let known = -1; known < polled.size + Number(spilled); ) {
    known = polled.size + Number(spilled);
    // What is assigned before the far side of a branch on a polled value depends on that value too.
    let controlledUntil = 0;
    body.forEach((instruction, i) => {
      const pc = start + i;
      const reloads =
        spilled && instruction.kind === 'load' && (instruction.space === 'private' || instruction.space === 'generic');
      if (!(pc < controlledUntil || reloads || usesPolled(instruction) || isSource(instruction))) return;
      for (const { id } of definedBy(instruction)) polled.add(id);
      if (instruction.kind === 'store' && instruction.space !== 'global' && instruction.space !== 'shared')
        spilled = true;
      if (instruction.kind === 'call' && callsStore && isSource(instruction) && instruction.args.length > 0)
        spilled = true;
      if (instruction.kind === 'branch' || instruction.kind === 'jump') {
        controlledUntil = Math.max(controlledUntil, ...nextPcs(instruction, pc));
      }
    });
  }
  return body.some(
    (instruction, i) => usesPolled(instruction) && nextPcs(instruction, start + i).some((next) => next > latchPc),
  );
}
