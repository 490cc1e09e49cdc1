import type { Events } from '../../events/observer.ts';
import type { MemoryModel } from '../../memory/model/model.ts';
import type { Engine } from '../engine.ts';
import { Executor } from '../executor.ts';
import type { Native } from '../natives.ts';

export interface ScalarOptions {
  readonly events: Events;
  readonly model: MemoryModel;
  readonly findNative: (name: string) => Native | undefined;
  /** For a run that will be undone. It publishes every access, even to memory that no other agent can reach. */
  readonly isProbe?: boolean;
}

/** Runs host threads and copies. */
export class ScalarExecutor extends Executor {
  constructor(engine: Engine, { isProbe, ...options }: ScalarOptions) {
    super(engine, { ...options, skipsExclusive: !isProbe });
  }
}
