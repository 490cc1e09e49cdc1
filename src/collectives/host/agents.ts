import type { HostAgent, Machine } from '../../sim/index.ts';
import { Digest } from '../../support/digest.ts';
import { Fault } from '../../support/findings.ts';
import { callNote } from '../check/messages.ts';
import type { Host } from '../engine/host.ts';
import type { Message } from '../engine/messages.ts';
import type { Network } from '../engine/network.ts';
import type { CallRecord } from './record.ts';

/** Only another host thread's step can end these agents' waits, so they watch no word of the device's. */
const NO_WORDS: readonly number[] = [];
const MOST_CALLS_SHOWN = 4;

/** Polls for one rank. It is no RPC server, so collectives advance whatever the servers are waiting for. */
export class ProgressThread implements HostAgent {
  readonly name: string;
  /** Of all that the engine has been given, in order, which fixes its state. */
  readonly history = new Digest();

  constructor(
    private readonly host: Host,
    private readonly outstanding: () => Iterable<CallRecord>,
  ) {
    this.name = `r${host.rank}.progress`;
  }

  waitingOn(): readonly number[] | undefined {
    return this.host.canStep ? undefined : NO_WORDS;
  }

  step(): void {
    this.addEndpoint(this.history);
    try {
      this.host.step();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const notes = [...this.outstanding()].slice(-MOST_CALLS_SHOWN).map((call) => callNote(call, 'has started'));
      throw new Fault({ ...error.finding, notes });
    }
  }

  stateKey(): string {
    const present = new Digest();
    this.addEndpoint(present);
    return `${this.history}${present}`;
  }

  describeWait(): undefined {}

  private addEndpoint(digest: Digest): void {
    const { isAwake, unhandled, inbox } = this.host.network.endpoints[this.host.rank];
    for (const word of [Number(isAwake), unhandled, inbox.length]) digest.word(word);
    for (const { from, serial } of inbox) {
      digest.word(from);
      digest.word(serial);
    }
  }
}

/** A message in flight. Its one step delivers it, so the scheduler decides the order of arrival. */
export class Delivery implements HostAgent {
  readonly name: string;
  private hasArrived = false;

  constructor(
    private readonly machine: Machine,
    private readonly network: Network,
    private readonly message: Message,
  ) {
    this.name = `r${message.from}.m${message.serial}`;
  }

  waitingOn(): readonly number[] | undefined {
    return this.hasArrived ? NO_WORDS : undefined;
  }

  step(): void {
    const { hostAgents: hostThreads } = this.machine;
    this.hasArrived = true;
    hostThreads.splice(hostThreads.lastIndexOf(this), 1);
    this.network.deliver(this.message);
  }

  stateKey(): string {
    return this.name;
  }

  describeWait(): undefined {}
}
