import type { Atomicity } from '../../../isa/instructions.ts';
import type { Digest } from '../../../support/digest.ts';
import type { CodeAgent } from '../../engine/code-agent.ts';
import type { Access } from '../../events/observer.ts';

/**
 * The port through which every load, store, atomic and fence that could race passes. Generated code moves the bytes.
 * The model is asked just before, and decides the outcome by changing `access.addresses`: it sends a store that loses
 * to `CONTROL.sink`, or a load to a copy of an older value.
 */
export interface MemoryModel {
  /** Whether plain accesses to the arena already do what it would, so that generated code need not stop to ask it. */
  readonly isInlined: boolean;
  load(access: Access<CodeAgent>): void;
  store(access: Access<CodeAgent>): void;
  atomic(access: Access<CodeAgent>): void;
  fence(agent: CodeAgent, lanes: readonly number[], atomic: Atomicity): void;
  /** Adds what it keeps beside the arena to the machine's state. */
  digest(digest: Digest): void;
}
