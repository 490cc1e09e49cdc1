import { type Instruction, nextPcs } from '../isa/analysis/layout.ts';
import { effectsOf, isPure } from '../isa/effects.ts';
import { instructionAt, type Position, positionsTo } from '../sim/index.ts';

/** Every pc that lanes can come to from `start` without doing an instruction that `blocks`. Those are included. */
function reach(code: readonly Instruction[], start: number, blocks: (pc: number) => boolean): number[] {
  const reached = new Set([start]);
  for (const pc of reached) if (!blocks(pc)) for (const next of nextPcs(code[pc], pc)) reached.add(next);
  return [...reached];
}

const ends = ({ kind }: Instruction): boolean => kind === 'return' || kind === 'exit';

/** Whether lanes that are parked here have as good as exited: no barrier or lane operation can lie ahead of them. */
export function isLeaving(position: Position): boolean {
  const { code } = position.call.frame.routine;
  const meets = (instruction: Instruction): boolean =>
    ['lanes', 'block', 'callee'].includes(effectsOf(instruction).waitsFor ?? '');
  if (reach(code, position.pc, () => false).some((pc) => meets(code[pc]))) return false;
  const { site } = position.call;
  return !site || instructionAt(position).kind === 'exit' || isLeaving({ call: site.call, pc: site.pc + 1 });
}

/**
 * A write after a barrier that every thread of the kernel makes. If there is one, a thread that
 * exited without coming to the barrier did not return early: it went round the barrier and carried on.
 */
export function sharedWorkAfter(barrier: Position): Position | undefined {
  const [{ call, pc: barrierPc }] = positionsTo(barrier);
  const { code, image } = call.frame.routine;
  const calleeExits = image.program.functions.some(
    ({ kernel, blocks }) => !kernel && blocks.some(({ terminator }) => terminator.kind === 'exit'),
  );
  if (calleeExits) return undefined;
  const loopEnd = code.findLastIndex(
    (instruction, pc) => instruction.kind === 'latch' && instruction.target <= barrierPc && pc > barrierPc,
  );
  const isWork = (pc: number): boolean => pc > Math.max(barrierPc, loopEnd) && isWrittenOnce(code[pc]);
  const work = new Set(reach(code, barrierPc, () => false).filter(isWork));
  const beforeWork = reach(code, 0, (pc) => work.has(pc));
  if (beforeWork.some((pc) => ends(code[pc]))) return undefined;
  const aroundBarrier = reach(code, 0, (pc) => pc === barrierPc || work.has(pc));
  const pc = [...aroundBarrier, ...beforeWork].find((candidate) => work.has(candidate));
  return pc === undefined ? undefined : { call, pc };
}

/** A write with no column may be two that the optimiser merged, one of them from before an early return. */
function isWrittenOnce(instruction: Instruction): boolean {
  if (isPure(instruction) || instruction.location.column === undefined) return false;
  return (instruction.kind === 'store' || instruction.kind === 'atomic') && instruction.space !== 'private';
}

/** The first branch of the kernel with a side from which threads end without coming to the barrier. */
export function earlyReturnBefore(barrier: Position): Position {
  const [{ call, pc: barrierPc }] = positionsTo(barrier);
  const { code } = call.frame.routine;
  const leadsToBarrier = (start: number): boolean => reach(code, start, () => false).includes(barrierPc);
  const pc = code.findIndex(
    (one, at) => one.kind === 'branch' && leadsToBarrier(at) && !nextPcs(one, at).every(leadsToBarrier),
  );
  return { call, pc: Math.max(0, pc) };
}
