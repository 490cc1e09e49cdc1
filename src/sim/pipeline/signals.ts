/*
 * An asynchronous copy moves its bytes when it is issued. A program without races cannot tell that from a later move,
 * and the race checker takes the bytes to be in flight until a wait covers them. What a correct program can see is when
 * a barrier hears that the copy is done. That is a step of an agent, so the scheduler decides it.
 */
import { counted } from '../../support/text.ts';
import type { Block } from '../device/block.ts';
import { removeFrom } from '../engine/splits.ts';
import type { AsyncSignal } from '../events/pipeline.ts';
import type { Machine } from '../machine.ts';
import type { HostAgent } from '../process/host-agent.ts';
import type { Action, SharedPlace } from './action.ts';
import { arrive, countBytes } from './mbarriers.ts';

export type Signal = AsyncSignal & Action & SharedPlace;

const NO_WORDS: readonly number[] = [];

/** The signals that are on their way to one barrier. It is among the machine's agents only while there are any. */
class SignalQueue implements HostAgent {
  readonly name: string;
  readonly rank: number;
  readonly signals: Signal[] = [];

  constructor(
    readonly place: SharedPlace,
    private readonly onEmpty: (queue: SignalQueue) => void,
  ) {
    const { launch, index, sharedStart } = place.block;
    this.name = `${launch.name}.b${index}.mbarrier${place.address - sharedStart}`;
    this.rank = launch.gpu.process.rank;
  }

  waitingOn(): readonly number[] | undefined {
    return this.signals.length === 0 ? NO_WORDS : undefined;
  }

  step(): void {
    const signal = this.signals.shift() as Signal;
    const { events } = signal.warp;
    if (this.signals.length === 0) this.onEmpty(this);
    if (signal.arrivals > 0) arrive(events, { ...signal, signal }, { count: 1 });
    else countBytes(events, { ...signal, signal }, 'complete', signal.bytes);
  }

  stateKey(): string {
    return `${this.name} ${this.signals.map(({ arrivals, bytes }) => `${arrivals}+${bytes}`)}`;
  }

  describeWait(): string {
    return `${counted(this.signals.length, 'asynchronous operation')} of ${this.place.block.describe()} may still complete.`;
  }
}

/** One device's signals in flight. */
export class Signals {
  private readonly queues = new Map<number, SignalQueue>();

  constructor(private readonly machine: Machine) {}

  queue(signal: Signal): void {
    const { queues, machine } = this;
    let queue = queues.get(signal.address);
    if (!queue) {
      queue = new SignalQueue(signal, (empty) => this.close(empty));
      queues.set(signal.address, queue);
      machine.hostAgents.push(queue);
    }
    queue.signals.push(signal);
    for (const observer of machine.events.signalQueue) observer.signalQueue(signal);
  }

  /** Nobody is left to wait on the block's barriers. */
  blockEnd(block: Block): void {
    if (this.queues.size === 0) return;
    for (const queue of this.queues.values()) if (queue.place.block === block) this.close(queue);
  }

  private close(queue: SignalQueue): void {
    queue.signals.length = 0;
    this.queues.delete(queue.place.address);
    removeFrom<HostAgent>(this.machine.hostAgents, queue);
  }
}
