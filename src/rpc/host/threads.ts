import type { HostAgent } from '../../sim/index.ts';
import { Digest } from '../../support/digest.ts';
import { describeOpcode } from '../layout.ts';
import type { Server } from './server.ts';
import { IDLE, type PortWait, type ServerCode } from './steps.ts';

/** No port has this number. */
const END_OF_STEP = -1;

/** What the checker and a hang report may ask of the server threads, simulated or real. */
export interface ServerThreads extends HostAgent {
  /** One for each thread. They hold only while `waitingOn` gives an answer. */
  readonly waits: readonly PortWait[];
}

/** The words that can end each kind of wait. */
export class WatchedWords {
  private idle?: readonly number[];

  constructor(private readonly server: Server) {}

  of(wait: PortWait): readonly number[] {
    const { channel, isAsleep } = this.server;
    if (wait.activity !== 'idle') return [wait.address];
    if (isAsleep) return [channel.counter as number];
    this.idle ??= Array.from({ length: channel.layout.ports }, (_, port) => channel.outboxAt(port));
    return this.idle;
  }
}

export function describeWait({ channel }: Server, { activity, port, value, done }: PortWait): string | undefined {
  if (activity === 'idle') return undefined;
  const packet = `packet ${done + 1} of the ${activity === 'send' ? 'reply to' : 'request for'}`;
  return (
    `The server waits for the outbox of port ${port} to change from ${value}, ` +
    `so that it can ${activity} ${packet} ${describeOpcode(channel.opcode(port))}.`
  );
}

/** A server thread whose every step is the scheduler's choice. */
export class SimulatedThread implements ServerThreads {
  nextStepUses?: readonly number[];
  private readonly steps: ServerCode;
  private readonly watched: WatchedWords;
  private wait?: PortWait;
  private trail = new Digest();

  /** @param isOpaque says that some handler may keep state of its own. */
  constructor(
    readonly name: string,
    readonly rank: number,
    private readonly server: Server,
    private readonly isOpaque = false,
  ) {
    this.steps = server.run();
    this.watched = new WatchedWords(server);
    this.step();
  }

  get waits(): readonly PortWait[] {
    return [this.wait ?? IDLE];
  }

  waitingOn(): readonly number[] | undefined {
    const { wait } = this;
    return wait && !this.server.isOver(wait) ? this.watched.of(wait) : undefined;
  }

  step(): void {
    const { server } = this;
    server.trail = this.trail;
    server.nextStepUses = undefined;
    this.wait = this.steps.next().value ?? undefined;
    this.nextStepUses = server.nextStepUses;
    this.trail = server.trail;
    this.trail.word(END_OF_STEP);
  }

  stateKey(): string | undefined {
    const { questions, sharedState } = this.server;
    return this.isOpaque ? undefined : `${this.trail}${questions}${sharedState.stateKey()}`;
  }

  describeWait(): string | undefined {
    return describeWait(this.server, this.waits[0]);
  }
}
