import type { Stdio } from '../../libc/io/stdio.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Process } from '../../sim/index.ts';
import type { Contribution, RunContext } from './runtime.ts';

export { commandLine } from '../../scenario/scenario.ts';

export const ioOf = new WeakMap<Process, RunContext['io']>();

export async function stdioFactory(_: Scenario): Promise<(process: Process) => Stdio> {
  return (process) => (ioOf.get(process) as RunContext['io']).stdio;
}

export const takeOutput = (_: Process): Contribution => ({});
