import { MemoryDisk } from '../rpc/libc/disk.ts';
import { Stdio } from '../rpc/libc/stdio.ts';
import type { Scenario } from './scenario.ts';

/** Gives each run of the scenario its own streams and files. */
export async function stdioFactory({ spec, allowDir, readStdin }: Scenario): Promise<() => Stdio> {
  const mount = allowDir === undefined ? undefined : new (await import('../rpc/libc/folder.ts')).Folder(allowDir);
  const stdin = readStdin ?? ((): Uint8Array => new TextEncoder().encode(spec.stdin));
  return () => new Stdio(new MemoryDisk(spec.files, mount), stdin);
}
