import type { CallStack } from '../../support/findings.ts';
import type { LaunchRequest } from '../device/launch.ts';
import type { Agent } from '../schedule/scheduler.ts';
import type { HostTask } from './host-code.ts';
import type { Stream } from './streams.ts';
import type { Wait } from './wait.ts';

/** What a stream can be asked to do. With no launch, copy or callback it is a marker, which only waits. */
export interface Submission {
  readonly name: string;
  /** The agent that asks. All that it has done so far happens before the work. */
  readonly from?: Agent;
  readonly stack?: CallStack;
  readonly launch?: LaunchRequest;
  readonly copy?: HostTask;
  /** Host code, which gets a thread of its own. */
  readonly callback?: HostTask;
  /** Work on other streams that it must also follow. */
  readonly after?: readonly (Work | undefined)[];
  readonly incidental?: IncidentalWait;
  readonly event?: EventUse;
}

/** Says that a marker records an event, or makes its stream wait for one. */
export interface EventUse {
  readonly action: 'record' | 'wait';
  readonly identity: object;
  /** "event done", or "the event from line 13". */
  readonly name: string;
}

/** A wait that the driver makes though the API does not promise it. */
export interface IncidentalWait {
  readonly cause: 'lazy-loading' | 'blocking-call' | 'full-queue';
  /** Completes "the call waits because". */
  readonly reason: string;
  /** How a program avoids it, in a sentence. */
  readonly remedy: string;
  /** Whether programs may rely on it to order their accesses. If not, those still race. */
  readonly orders: boolean;
}

/** Where a launch or a copy came from, for reports. */
export interface Origin {
  /** The kernel's name, or "the cudaMemcpyAsync". */
  readonly operation: string;
  /** "stream s" or "the default stream". */
  readonly stream: string;
  readonly streamKind: Stream['kind'];
  readonly stack: CallStack;
}

/** A launch, a copy, a callback or a marker that has been queued. */
export class Work implements Wait {
  isDone = false;
  /** Whether it is ordered after all the work that its process had queued, on every device. */
  followsEverything = false;
  /** What must end before it starts. Empty while it runs, and then the child launches that must end before it does. */
  prerequisites: readonly Work[] = [];
  readonly name: string;
  readonly stack: CallStack;
  readonly origin: Origin;
  readonly incidental?: IncidentalWait;
  readonly event?: EventUse;
  readonly launch?: LaunchRequest & { readonly origin: Origin };
  readonly copy?: HostTask & { readonly origin: Origin };
  readonly callback?: HostTask & { readonly origin: Origin };
  /** What its kernel has launched. It is not done until they are. */
  readonly children: Work[] = [];
  /** What its kernel has asked to launch, in this order, once it and its children have ended. */
  readonly tailLaunches: Submission[] = [];
  private readonly actions: (() => void)[] = [];

  /** @param serial counts the process's submissions. */
  constructor(
    readonly serial: number,
    { name, stack = [], launch, copy, callback, incidental, event }: Submission,
    readonly stream?: Stream,
  ) {
    this.name = name;
    this.stack = stack;
    this.incidental = incidental;
    this.event = event;
    this.origin = {
      operation: name,
      stream: stream?.name ?? 'no stream',
      streamKind: stream?.kind ?? 'non-blocking',
      stack,
    };
    const queued = { stream: stream?.id, origin: this.origin };
    this.launch = launch && { ...launch, ...queued };
    this.copy = copy && { ...copy, ...queued };
    this.callback = callback && { ...callback, ...queued };
  }

  /** The `request` of the launch, copy or thread that does it. A marker has none. */
  get request(): LaunchRequest | HostTask | undefined {
    return this.launch ?? this.copy ?? this.callback;
  }

  /** What stands for it in `precede` events. */
  get token(): object {
    return this.request ?? this;
  }

  isOver(): boolean {
    return this.isDone;
  }

  describe(): string {
    return `${this.name} to end`;
  }

  whenOver(action: () => void): void {
    if (this.isDone) action();
    else this.actions.push(action);
  }

  finish(): void {
    this.isDone = true;
    for (const action of this.actions.splice(0)) action();
  }
}
