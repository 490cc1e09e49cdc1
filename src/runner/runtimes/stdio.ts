import { MemoryDisk } from '../../libc/io/disk.ts';
import { Stdio } from '../../libc/io/stdio.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Process } from '../../sim/index.ts';
import type { Contribution } from './runtime.ts';

export const nameOf = (path: string): string => path.replace(/.*[\\/]/, '');

export const commandLine = ({ spec }: Scenario): string[] => [nameOf(spec.program[0]), ...spec.argv];

const inUse = new WeakMap<Process, Stdio>();

/** Gives each rank of each run its own streams and files, which its host code and its device share. */
export async function stdioFactory({ spec, allowDir, readStdin }: Scenario): Promise<(process: Process) => Stdio> {
  const mount =
    allowDir === undefined ? undefined : new (await import('../../libc/io/folder.ts')).MountedFolder(allowDir);
  const stdin = readStdin ?? ((): Uint8Array => new TextEncoder().encode(spec.stdin));
  return (process) => {
    const stdio = inUse.get(process) ?? new Stdio(new MemoryDisk(spec.files, mount), stdin);
    inUse.set(process, stdio);
    return stdio;
  };
}

/** Closes the files. Only the first runtime to ask is given what was printed. */
export function takeOutput(process: Process): Pick<Contribution, 'stdout' | 'stderr'> {
  const stdio = inUse.get(process);
  inUse.delete(process);
  stdio?.closeAll();
  return { stdout: stdio?.output('stdout'), stderr: stdio?.output('stderr') };
}
