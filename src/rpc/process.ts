import { InputError } from '../isa/source.ts';
import type { Machine } from '../sim/machine.ts';
import type { Monitor } from './check/monitor.ts';
import { breached } from './check/violations.ts';
import type { Breach } from './host/steps.ts';
import { describeOpcode } from './layout.ts';

/** What a handler can do to the run as a whole. A port's number stands for the lanes and the line that opened it. */
export class Process {
  /** Why a handler could not go on. */
  failure?: InputError;

  /** @param handlerFile is blamed when a handler throws. */
  constructor(
    private readonly machine: Machine,
    private readonly monitor: Monitor,
    private readonly handlerFile?: string,
  ) {}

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
}
