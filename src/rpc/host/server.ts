import { Digest } from '../../support/digest.ts';
import { InputError } from '../../support/errors.ts';
import { INLINE_BYTES } from '../device/wire.ts';
import { type Channel, EVENT_MAILBOX } from './channel.ts';
import type { Ask } from './owners.ts';
import { ServerPort } from './port.ts';
import type { SharedServerState } from './shared-state.ts';
import { BreachError, IDLE, type PortWait, type ServerCode } from './steps.ts';

export type Handler = (port: ServerPort) => ServerCode;
/** By opcode. */
export type Handlers = Readonly<Record<number, Handler>>;

/** The body of a server thread. A scheduler or a worker drives `run`; all its state between requests is shared. */
export class Server {
  readonly inlineBytes: number = INLINE_BYTES;
  /** All that the running thread has read since it last looked for a request, which settles where it is and what it holds. */
  trail = new Digest();
  /** The trail of every question to an owner so far, which settles the owners' state. */
  readonly questions = new Digest();
  /** Set just before a `yield`, for the exhaustive search. See `HostAgent`. */
  nextStepUses?: readonly number[];
  private wordsAfterRequest?: readonly number[];

  constructor(
    readonly channel: Channel,
    readonly sharedState: SharedServerState,
    private readonly handlers: Handlers,
    readonly ask: Ask,
  ) {}

  /** The warp width that the buffer is laid out for. */
  static lanesFor(kernelLanes: number): number {
    return kernelLanes;
  }

  /** Whether the doorbell can raise an interrupt. */
  static readonly hasEventMailbox: boolean = true;

  /** It returns only after it has stopped the run. */
  *run(): ServerCode {
    for (;;) {
      this.trail = new Digest();
      yield IDLE;
      for (let port = yield* this.tryOpen(); port; port = yield* this.tryOpen()) {
        if (!(yield* this.serve(port))) return;
      }
    }
  }

  /** Every wait inside a handler goes through here, so a server with other work can do that meanwhile. */
  *wait(wait: PortWait): ServerCode {
    do yield wait;
    while (!this.isOver(wait));
  }

  isOver({ activity, address, value }: PortWait): boolean {
    if (activity !== 'idle') return this.channel.load(address) !== value;
    return !this.isAsleep && this.nextRequest(0) !== undefined;
  }

  /** At teardown the server looks at every port, whatever the doorbell says. */
  get isAsleep(): boolean {
    return (this.channel.rings === 0 || this.sharedState.awaitsInterrupt) && !this.sharedState.closing;
  }

  /** A server that it wakes looks at the counter, and goes back to sleep if that is 0. */
  interrupt(): void {
    if (this.channel.rings) this.sharedState.setAwake(true);
  }

  /** The first port from `start` on that has been handed over and that no other thread is serving. */
  nextRequest(start: number): number | undefined {
    const { channel, sharedState } = this;
    for (let port = start; port < channel.layout.ports; port++) {
      if (channel.serverOwns(port) && !sharedState.isLocked(port)) return port;
    }
    return undefined;
  }

  noteQuestion(): void {
    this.questions.text(this.trail.toString());
    this.trail.text(this.questions.toString());
  }

  /** Another thread may have served the port between the first look and the lock. */
  isStillWaiting(port: number): boolean {
    return this.channel.serverOwns(port);
  }

  *returnPackets(port: ServerPort): ServerCode {
    if (port.ownsPackets) yield* port.flip('close');
  }

  *answerDoorbell(): ServerCode {
    const { counter, memory } = this.channel;
    if (counter === undefined) return;
    // The step goes on to look for the next request. A store to the event mailbox may wake the server.
    this.wordsAfterRequest ??= [
      ...[0, 4, EVENT_MAILBOX, EVENT_MAILBOX + 4].map((offset) => counter + offset),
      ...this.channel.mailboxes,
    ];
    this.nextStepUses = this.wordsAfterRequest;
    yield;
    // In this order, an interrupt that comes as soon as the counter is 0 is not lost.
    this.sharedState.setAwake(false);
    if (Atomics.sub(memory.u64, counter / 8, 1n) !== 1n) this.sharedState.setAwake(true);
  }

  private *tryOpen(): ServerCode<ServerPort | undefined> {
    const { channel, sharedState } = this;
    this.trail = new Digest();
    for (let index = this.nextRequest(0); index !== undefined; index = this.nextRequest(index + 1)) {
      this.trail.word(index);
      this.nextStepUses = [];
      yield;
      if (!sharedState.tryLock(index)) continue;
      yield;
      if (this.isStillWaiting(index)) return new ServerPort(this, index, channel.inbox(index));
      sharedState.unlock(index);
    }
    return undefined;
  }

  /** Says whether the run goes on. */
  private *serve(port: ServerPort): ServerCode<boolean> {
    const { index, opcode } = port;
    try {
      if (!this.sharedState.hasNewRequest(index)) throw new BreachError('no-request');
      this.sharedState.accept(index);
      const handler = this.handlers[opcode];
      if (!handler) throw new BreachError('unhandled');
      yield* handler(port);
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (error instanceof BreachError) this.ask('process', 'breach', [[index, error.breach]]);
      else this.ask('process', 'fail', [[opcode, String(error), (error as Error | undefined)?.stack]]);
      return false;
    }
    yield* this.returnPackets(port);
    this.sharedState.unlock(index);
    yield* this.answerDoorbell();
    return true;
  }
}
