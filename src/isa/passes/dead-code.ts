import { keepingOnly } from '../bindings.ts';
import { isPure } from '../effects.ts';
import { type BodyInstruction, definedRegisters, usedRegisters } from '../instructions.ts';
import { type DeviceFunction, instructionsOf } from '../program.ts';

/** Removes computations whose results nothing needs. Loads stay, since one may be a finding. */
export function removeDeadCode(fn: DeviceFunction): DeviceFunction {
  const inputs = Array.from({ length: fn.registerCount }, (): number[] => []);
  const needed = new Set<number>();
  for (const instruction of fn.blocks.flatMap(instructionsOf)) {
    const used = usedRegisters(instruction).map(({ id }) => id);
    if (isPure(instruction)) inputs[definedRegisters(instruction)[0].id].push(...used);
    else for (const id of used) needed.add(id);
  }
  for (const id of needed) for (const input of inputs[id]) needed.add(input);
  const isLive = (instruction: BodyInstruction): boolean =>
    !isPure(instruction) || needed.has(definedRegisters(instruction)[0].id);
  return { ...fn, blocks: fn.blocks.map((block) => keepingOnly(block, isLive)) };
}
