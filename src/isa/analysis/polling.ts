import { instructionsOf, type Program } from '../program.ts';
import { type Instruction, type Latch, nextPcs } from './layout.ts';
import { definedBy, usedBy } from './liveness.ts';

function isPoll(instruction: Instruction, pollingFunctions: ReadonlySet<string>): boolean {
  if (instruction.kind === 'load')
    return instruction.space !== 'private' && Boolean(instruction.volatile || instruction.atomic);
  if (instruction.kind === 'call')
    return typeof instruction.callee === 'string' && pollingFunctions.has(instruction.callee);
  return instruction.kind === 'atomic';
}

/** The functions that make an atomic or volatile read, themselves or through direct calls. */
export function findPollingFunctions(program: Program): Set<string> {
  const polling = new Set<string>();
  const bodies = program.functions.map((fn) => ({ name: fn.name, steps: fn.blocks.flatMap(instructionsOf) }));
  for (let known = -1; known < polling.size; ) {
    known = polling.size;
    for (const { name, steps } of bodies) {
      if (!polling.has(name) && steps.some((step) => isPoll(step, polling))) polling.add(name);
    }
  }
  return polling;
}

/**
 * Whether leaving a loop depends on an atomic or volatile read inside it. These are the loops in
 * which ptxas puts a YIELD. Only the schedule depends on the answer; the hang proof does not.
 */
export function isPollingLoop(
  code: readonly Instruction[],
  latchPc: number,
  pollingFunctions: ReadonlySet<string>,
): boolean {
  return exitDependsOn(code, latchPc, (instruction) => isPoll(instruction, pollingFunctions));
}

/** Whether leaving a loop depends on the result of a step inside it that passes `isSource`. */
export function exitDependsOn(
  code: readonly Instruction[],
  latchPc: number,
  isSource: (instruction: Instruction) => boolean,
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
      if (instruction.kind === 'branch' || instruction.kind === 'jump') {
        controlledUntil = Math.max(controlledUntil, ...nextPcs(instruction, pc));
      }
    });
  }
  return body.some(
    (instruction, i) => usesPolled(instruction) && nextPcs(instruction, start + i).some((next) => next > latchPc),
  );
}
