import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import { effectsOf } from '../../isa/effects.ts';
import type { Operand } from '../../isa/operands.ts';
import { type AgentView, isSwappedOut, type LaunchRequest, parameterLayout, type Routine } from '../../sim/index.ts';
import type { CallStack } from '../../support/findings.ts';
import { inlineChain } from '../../support/source.ts';
import { readBytes } from '../memory.ts';

const POINTER_BYTES = 8;
/** A table of pointers is small. */
const MAX_BYTES_SEARCHED = 4096;

/** An atomic that only reads, as `atomicAdd(flag, 0)` does. */
function isNeutral(instruction: Instruction): boolean {
  if (instruction.kind !== 'atomic') return false;
  const [first, second] = instruction.args.map((arg) => (arg.kind === 'immediate' ? `${arg.bits}` : `%${arg.id}`));
  return instruction.operation === 'cas'
    ? first === second
    : first === '0' && ['add', 'or', 'xor'].includes(instruction.operation);
}

/** Where a launch may write to the global allocation that holds a physical address. */
export const writesTo = (process: AgentView['process'], launch: LaunchRequest, physical: number): CallStack[] => [
  ...findWrites(process, launch, physical, false).values(),
];

/** Whether all that a launch can write to a scalar's allocation is the value that the scalar has. */
export function keepsValue(
  process: AgentView['process'],
  launch: LaunchRequest,
  physical: number,
  bytes: number,
): boolean {
  const value = readBytes(process.arena, physical, bytes);
  return [...findWrites(process, launch, physical, true).keys()].every((write) => {
    const isIdempotent = write.kind === 'atomic' && ['exchange', 'or', 'and', 'umax', 'smax'].includes(write.operation);
    const operands = write.kind === 'store' ? write.values : isIdempotent ? write.args : [];
    const isSame = (operand: Operand): boolean => operand.kind === 'immediate' && operand.bits === value;
    return 'size' in write && write.size === bytes && operands.length > 0 && operands.every(isSame);
  });
}

/**
 * Follows pointers from the arguments and from symbols, through arithmetic, calls and memory, without regard to control
 * flow. A cautious search takes any 64 bits that are loaded for such a pointer, and any unknown callee for a write.
 */
function findWrites(
  process: AgentView['process'],
  launch: LaunchRequest,
  physical: number,
  isCautious: boolean,
): Map<Instruction, CallStack> {
  const { image, memory, arena } = process;
  const live = memory.table.entries.flatMap((entry) => (entry && !entry.freedAt ? entry : []));
  const target = live.find(({ start, size }) => start <= physical && physical < start + size);
  if (!target) return new Map();
  const holdsPointer = (bytes: Readonly<Uint8Array>, depth: number): boolean => {
    const view = new DataView(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, MAX_BYTES_SEARCHED));
    for (let at = 0; at + POINTER_BYTES <= view.byteLength; at += POINTER_BYTES)
      if (leadsToTarget(view.getBigUint64(at, true), depth)) return true;
    return false;
  };
  const leadsToTarget = (pointer: bigint, depth: number): boolean => {
    const found = memory.find(pointer);
    if (!found || found === target) return found === target;
    if (isSwappedOut(found)) return isCautious;
    return depth > 0 && holdsPointer(arena.u8.subarray(found.start, found.start + found.size), depth - 1);
  };

  const sites = new Map<Instruction, CallStack>();
  const visits = new Map<string, boolean>();
  // Says whether the routine returns such a pointer.
  const visit = (routine: Routine, seeds: readonly boolean[], callers: CallStack): boolean => {
    const key = `${routine.fn.name} ${seeds}`;
    if (visits.has(key)) return visits.get(key) as boolean;
    visits.set(key, false);
    const pointers = new Set(routine.fn.parameters.filter((_, i) => seeds[i]).map(({ id }) => id));
    const leads = (operand: Operand): boolean => operand.kind === 'register' && pointers.has(operand.id);
    let [isSpilled, isReturned] = [false, false];
    for (let known = -1; known < pointers.size + Number(isSpilled); ) {
      known = pointers.size + Number(isSpilled);
      for (const instruction of routine.code) {
        const stack = (): CallStack => [...inlineChain(instruction.location), ...callers];
        let defines = usedBy(instruction).some(leads);
        if (instruction.kind === 'symbol') defines = leadsToTarget(image.addressOf(instruction.name), 1);
        if (instruction.kind === 'load') defines ||= isCautious || (isSpilled && instruction.space !== 'global');
        const isUnknown =
          instruction.kind === 'native' || (instruction.kind === 'call' && typeof instruction.callee !== 'string');
        if (isUnknown && isCautious) sites.set(instruction, stack());
        if (instruction.kind === 'store') isSpilled ||= instruction.values.some(leads);
        if (instruction.kind === 'copy') isSpilled ||= leads(instruction.source);
        if (instruction.kind === 'return') isReturned ||= defines;
        if (instruction.kind === 'call' && typeof instruction.callee === 'string') {
          const given = instruction.args.map((arg) => leads(arg) || (isSpilled && arg.width === 64));
          defines = visit(image.routine(instruction.callee), given, stack());
        }
        if (
          effectsOf(instruction).writes &&
          'address' in instruction &&
          leads(instruction.address) &&
          !isNeutral(instruction)
        )
          sites.set(instruction, stack());
        if (defines) for (const { id, width } of definedBy(instruction)) if (width === 64) pointers.add(id);
      }
    }
    visits.set(key, isReturned);
    return isReturned;
  };
  const kernel = image.routine(launch.kernel);
  const { parameters = [] } = kernel.fn.kernel ?? {};
  const { offsets } = parameterLayout({ parameters });
  const packed = launch.parameters ?? new Uint8Array();
  visit(
    kernel,
    parameters.map(({ size }, i) => holdsPointer(packed.subarray(offsets[i], offsets[i] + size), 1)),
    [],
  );
  return sites;
}
