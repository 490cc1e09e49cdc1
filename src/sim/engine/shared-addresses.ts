/*
 * Gives a program's shared variables their addresses. Most are [ id : 13 | 0 ], as memory/addresses.ts has it. Two of
 * Hopper's instructions ask for more:
 *
 * - A `wgmma` descriptor keeps only an address's low 18 bits, so those must tell a kernel's variables apart. Dynamic
 *   shared memory starts at 0 there, and the others are stacked down from the top.
 * - An address in another block has that block's rank in its highest bits, so the variable's id must be a low one.
 */
import type { BodyInstruction } from '../../isa/instructions.ts';
import { prune } from '../../isa/link.ts';
import type { DeviceFunction, Program, Variable } from '../../isa/program.ts';
import { narrowAddress } from '../memory/addresses.ts';

export const DYNAMIC_SHARED_ID = 1;
const DESCRIPTOR_RANGE = 2 ** 18;
/** Swizzles repeat after this many bytes. Kernels that declare less often get it by luck, as their first variable does. */
const SWIZZLE_PERIOD = 1024;

const hasDescriptors = (instruction: BodyInstruction): boolean =>
  instruction.kind === 'mma' && instruction.form.flags.includes('warpgroup');
const knowsCluster = (instruction: BodyInstruction): boolean =>
  instruction.kind === 'pipeline' || (instruction.kind === 'special' && instruction.name.startsWith('ncluster'));

const isStatic = ({ space, dynamic }: Variable): boolean => space === 'shared' && !dynamic;

/** The static variables of each kernel that can reach such an instruction. */
function variablesOfKernelsWith(program: Program, test: (instruction: BodyInstruction) => boolean): Variable[][] {
  const has = ({ blocks }: DeviceFunction): boolean => blocks.some(({ instructions }) => instructions.some(test));
  if (!program.functions.some(has)) return [];
  const kernels = program.functions.filter(({ kernel }) => kernel).map(({ name }) => prune(program, [name]));
  return kernels.filter(({ functions }) => functions.some(has)).map(({ variables }) => variables.filter(isStatic));
}

function offsetsForDescriptors(kernels: readonly (readonly Variable[])[]): Map<string, number> {
  const offsets = new Map<string, number>();
  for (const { name, size, align } of kernels.flat()) {
    if (offsets.has(name)) continue;
    const neighbours = kernels.filter((variables) => variables.some((other) => other.name === name)).flat();
    const top = Math.min(DESCRIPTOR_RANGE, ...neighbours.map((other) => offsets.get(other.name) ?? DESCRIPTOR_RANGE));
    const unit = Math.max(align, Math.min(SWIZZLE_PERIOD, 2 ** Math.ceil(Math.log2(size || 1))));
    offsets.set(name, Math.max(0, Math.floor((top - size) / unit) * unit));
  }
  return offsets;
}

export function sharedAddressesOf(program: Program): { addresses: Map<string, number>; freeId: number } {
  const offsets = offsetsForDescriptors(variablesOfKernelsWith(program, hasDescriptors));
  const statics = [...variablesOfKernelsWith(program, knowsCluster).flat(), ...program.variables.filter(isStatic)];
  const addresses = new Map<string, number>();
  let freeId = DYNAMIC_SHARED_ID + 1;
  for (const { name } of statics)
    if (!addresses.has(name)) addresses.set(name, narrowAddress(freeId++) + (offsets.get(name) ?? 0));
  for (const { name, dynamic } of program.variables) if (dynamic) addresses.set(name, narrowAddress(DYNAMIC_SHARED_ID));
  return { addresses, freeId };
}
