import type { Machine, Warp } from '../sim/index.ts';
import { InputError } from '../support/errors.ts';
import { Fault, type Finding, type Note } from '../support/findings.ts';
import { opening } from './check/messages.ts';
import type { Monitor } from './check/monitor.ts';
import type { RpcRequest } from './check/request.ts';
import { breached } from './check/violations.ts';
import type { Breach } from './host/steps.ts';
import { describeOpcode } from './layout.ts';

/** What a handler can do to the run as a whole. A port's number stands for the lanes and the line that opened it. */
export class ProcessServices {
  /** What the program gave to `exit`. */
  status?: number;
  /** Why a handler could not go on. */
  failure?: InputError;
  private hasRefusedCommand = false;

  /** @param handlerFile is blamed when a handler throws. */
  constructor(
    private readonly machine: Machine,
    private readonly monitor: Monitor,
    private readonly handlerFile?: string,
  ) {}

  exit(status: number): void {
    this.status ??= status;
    this.machine.stop();
  }

  abort(port: number): void {
    this.monitor.fail({ kind: 'trap', severity: 'error', message: 'A thread calls abort.', notes: this.caller(port) });
  }

  allocate(port: number, lane: number, size: bigint): bigint {
    return this.callNative('heap.allocate', port, lane, size) ?? 0n;
  }

  free(port: number, lane: number, address: bigint): void {
    this.callNative('heap.free', port, lane, address);
  }

  startCollective(port: number, lane: number, words: readonly bigint[]): bigint {
    return this.callNative('collectives.call', port, lane, ...words) ?? 0n;
  }

  /** Fails, as it does where there is no shell. */
  system(port: number, command: string): number {
    const message = `system(${JSON.stringify(command.slice(0, 200))}) is refused, and returns -1: no command is ever run.`;
    const warning: Finding = { kind: 'protocol', severity: 'warning', message, notes: this.caller(port) };
    if (!this.hasRefusedCommand) this.machine.report(warning);
    this.hasRefusedCommand = true;
    return -1;
  }

  breach(port: number, breach: Breach): void {
    this.monitor.fail(breached(this.monitor, port, breach));
  }

  fail(opcode: number, error: string, stack = ''): void {
    const file = this.handlerFile;
    const name = encodeURI(file?.split(/[\\/]/).at(-1) ?? '');
    const line = Number.parseInt(stack.split(`/${name}:`)[1], 10) || 0;
    const location = file === undefined ? undefined : { file, line };
    this.failure ??= new InputError(`the handler for ${describeOpcode(opcode)} threw ${error}`, location);
    this.machine.stop();
  }

  private caller(port: number): Note[] {
    return opening(this.monitor, port);
  }

  /** As if the lane had made the call itself. So the heap is the device's own, and is checked like any other memory. */
  private callNative(native: string, port: number, lane: number, ...args: bigint[]): bigint | undefined {
    const { opened } = this.monitor.requests.get(port) as RpcRequest;
    try {
      return this.machine.natives.get(native)?.({ agent: opened.agent as Warp, position: opened, lane, args })?.[0];
    } catch (error) {
      if (error instanceof Fault) this.monitor.fail(error.finding);
      // The simulator's own memory is full.
      else if (!(error instanceof InputError)) throw error;
      return undefined;
    }
  }
}
