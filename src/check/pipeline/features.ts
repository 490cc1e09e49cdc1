import type { BodyInstruction } from '../../isa/instructions.ts';
import { prune } from '../../isa/link.ts';
import type { Program } from '../../isa/program.ts';
import type { Routine } from '../../sim/index.ts';

export const isWgmma = (instruction: { kind: string }): boolean =>
  instruction.kind === 'mma' && (instruction as BodyInstruction & { kind: 'mma' }).form.flags.includes('warpgroup');

const readsThroughProxy = (instruction: BodyInstruction): boolean =>
  isWgmma(instruction) || (instruction.kind === 'pipeline' && /\.store$|^bulk\.send$/.test(instruction.operation));

const isAsynchronous = (instruction: BodyInstruction): boolean =>
  instruction.kind === 'mbarrier' ||
  instruction.kind === 'pipeline' ||
  isWgmma(instruction) ||
  ('async' in instruction && instruction.async === true);

/** What a kernel, with all that it calls, has of pipelines. */
export interface Features {
  readonly isAsynchronous: boolean;
  readonly readsThroughProxy: boolean;
  readonly hasWgmma: boolean;
}

const known = new WeakMap<Program | Routine, Features>();

function featuresIn({ functions }: Program): Features {
  const has = (test: (instruction: BodyInstruction) => boolean): boolean =>
    functions.some(({ blocks }) => blocks.some(({ instructions }) => instructions.some(test)));
  return { isAsynchronous: has(isAsynchronous), readsThroughProxy: has(readsThroughProxy), hasWgmma: has(isWgmma) };
}

/** Most programs have none at all, and then no kernel's calls need be followed. */
export function featuresOf(kernel: Routine): Features {
  let features = known.get(kernel);
  if (!features) {
    const { program } = kernel.image;
    const anywhere = known.get(program) ?? featuresIn(program);
    features = anywhere.isAsynchronous ? featuresIn(prune(program, [kernel.fn.name])) : anywhere;
    known.set(program, anywhere).set(kernel, features);
  }
  return features;
}
