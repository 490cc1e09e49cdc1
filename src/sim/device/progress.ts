import type { ProgressName } from '../../support/names.ts';
import type { Block } from './block.ts';
import type { Gpu } from './gpu.ts';

/** Whose turn must come eventually, as in Sorensen et al., "Specifying and Testing GPU Workgroup Progress Models". */
export interface ProgressModel {
  /** Completes "it owes progress to". */
  readonly owes: string;
  /** A model that owes progress to lower blocks may not fill the device with higher ones. */
  readonly startsInOrder: boolean;
  /** Of one launch's resident blocks, those whose warps are all owed progress. */
  owed(blocks: readonly Block[]): readonly Block[];
}

export const PROGRESS_MODELS = {
  fair: {
    owes: 'every resident block',
    startsInOrder: false,
    owed: (blocks) => blocks,
  },
  lobe: {
    owes: 'the blocks up to the highest that has taken a step',
    startsInOrder: true,
    owed: (blocks) => blocks.filter(({ index, launch }) => index <= launch.highestStepped),
  },
  obe: {
    owes: 'the blocks that have taken a step',
    startsInOrder: false,
    owed: (blocks) => blocks.filter(({ warps }) => warps.some(({ hasStarted }) => hasStarted)),
  },
  hsa: {
    owes: 'the lowest block that has not ended',
    startsInOrder: true,
    owed: (blocks) => blocks.toSorted((a, b) => a.index - b.index).slice(0, 1),
  },
  unfair: {
    owes: 'no warp while another can run',
    startsInOrder: false,
    owed: () => [],
  },
} as const satisfies Record<ProgressName, ProgressModel>;

/** The resident blocks that the device's model owes progress. Host threads and copies are always owed it. */
export function owedBlocks({ launches, residentBlocks, device }: Gpu): ReadonlySet<Block> {
  const blocks = [...residentBlocks];
  const model: ProgressModel = PROGRESS_MODELS[device.progress];
  return new Set(launches.flatMap((launch) => model.owed(blocks.filter((block) => block.launch === launch))));
}
