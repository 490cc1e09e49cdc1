import type { Block } from '../device/block.ts';
import type { Warp } from '../device/warp.ts';
import type { Events } from '../events/observer.ts';
import type { WarpAction } from '../events/pipeline.ts';
import { type Intent, resolveAddress } from '../memory/resolve.ts';

/** Lanes that are doing an instruction of a pipeline. */
export interface Action extends WarpAction {
  readonly warp: Warp;
}

/** What the instructions need of whoever runs them. */
export interface PipelineContext {
  readonly events: Events;
  /** Called before a change to anything but registers and an access's bytes, which is all that a proof can undo. */
  beforeChange(): void;
}

/** Bytes in the shared memory of some block of the cluster. */
export interface SharedPlace {
  readonly block: Block;
  readonly address: number;
}

type Need = Pick<Intent, 'bytes' | 'align' | 'writes' | 'root'>;

export function locateShared(action: Action, pointer: number, need: Need): SharedPlace {
  const { warp, lanes } = action;
  const intent: Intent = { agent: warp, position: action, space: 'shared', ...need };
  const { physical, block = warp.block } = resolveAddress(intent, lanes[0], 0, pointer >>> 0);
  return { block: block as Block, address: physical };
}

export function locateGlobal(action: Action, pointer: bigint, need: Need): number {
  const intent: Intent = { agent: action.warp, position: action, space: 'global', ...need };
  return resolveAddress(intent, action.lanes[0], Number(pointer >> 32n), Number(pointer & 0xffffffffn)).physical;
}
