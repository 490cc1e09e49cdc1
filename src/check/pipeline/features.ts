import type { BodyInstruction } from '../../isa/instructions.ts';
import { prune } from '../../isa/link.ts';
import type { Program } from '../../isa/program.ts';
import type { Routine } from '../../sim/index.ts';

export const isWgmma = (instruction: { kind: string }): boolean =>
  instruction.kind === 'mma' && (instruction as BodyInstruction & { kind: 'mma' }).form.flags.includes('warpgroup');

const readsSharedThroughProxy = (instruction: BodyInstruction): boolean =>
  isWgmma(instruction) || (instruction.kind === 'pipeline' && /\.store$|^bulk\.send$/.test(instruction.operation));

const loadsInBulk = (instruction: BodyInstruction): boolean =>
  instruction.kind === 'pipeline' && instruction.operation.endsWith('.load');

const isAsynchronous = (instruction: BodyInstruction): boolean =>
  instruction.kind === 'mbarrier' ||
  instruction.kind === 'pipeline' ||
  isWgmma(instruction) ||
  ('async' in instruction && instruction.async === true);

/** What a kernel, with all that it calls, has of pipelines. */
export interface Features {
  readonly isAsynchronous: boolean;
  /** Whether it reads that memory through the async proxy. */
  readonly readsThroughProxy: Readonly<Record<'shared' | 'global', boolean>>;
  readonly hasWgmma: boolean;
}

const known = new WeakMap<Program | Routine, Features>();

function featuresIn({ functions }: Program): Features {
  const has = (test: (instruction: BodyInstruction) => boolean): boolean =>
    functions.some(({ blocks }) => blocks.some(({ instructions }) => instructions.some(test)));
  return {
    isAsynchronous: has(isAsynchronous),
    readsThroughProxy: { shared: has(readsSharedThroughProxy), global: has(loadsInBulk) },
    hasWgmma: has(isWgmma),
  };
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
