import type { Reach } from '../engine/code-agent.ts';
import type { MemorySpace } from '../memory/addresses.ts';
import type { Residence } from '../memory/global.ts';
import { HostCode, type HostTask } from './host-code.ts';
import type { Process } from './process.ts';

/** A copy or fill on a stream. It is an agent of its own, so that it is scheduled and checked for races as a kernel is. */
export class Copy extends HostCode {
  override readonly writesConstants = true;

  constructor(process: Process, task: HostTask, onEnd: () => void) {
    super(process, 'copy', task, onEnd);
  }

  describe(): string {
    return this.onRank(`the ${this.functionName}`);
  }

  reach(space: MemorySpace, residence: Residence | undefined): Reach {
    return space !== 'global' || residence === 'host' ? 'exclusive' : 'shared';
  }
}
