import { MemoryDisk, type Mounts } from '../libc/io/disk.ts';
import { Output } from '../libc/io/output.ts';
import { Stdio } from '../libc/io/stdio.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Contribution, JobContext } from './runtimes/runtime.ts';

/** What of the real disk the user has let a scenario's runs see. */
export async function mountsOf({ allowDir, workingDir, filesRead }: Scenario): Promise<Mounts> {
  // A browser has no working directory, and that of Windows is no path for a Linux program.
  const home = globalThis.process?.cwd?.().match(/^\/.+/)?.[0];
  if ((allowDir ?? workingDir) === undefined) return { home };
  const { MountedFolder } = await import('../libc/io/folder.ts');
  const [writable, readOnly] = [allowDir, workingDir].map((path) =>
    path === undefined ? undefined : new MountedFolder(path, filesRead),
  );
  return { writable, readOnly, home };
}

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

/** One rank's streams and files for one run, which its host code and its device share. Most runs never use them. */
export class ProcessIo {
  private opened?: { readonly disk: MemoryDisk; readonly output: Output; readonly stdio: Stdio };

  constructor(private readonly job: JobContext) {}

  get stdio(): Stdio {
    if (this.opened) return this.opened.stdio;
    const { prepared, options } = this.job;
    const { spec, data, readStdin = (): Uint8Array => encode(spec.stdin) } = prepared.scenario;
    const seeds = Object.entries(spec.files).map(
      ([path, given]) =>
        [path, typeof given === 'string' ? encode(given) : (data.get(given.file) as Uint8Array)] as const,
    );
    const disk = new MemoryDisk(seeds, prepared.mounts);
    const output = new Output(options.onOutput, spec.expect.stdout?.length);
    this.opened = { disk, output, stdio: new Stdio(disk, output, readStdin) };
    return this.opened.stdio;
  }

  /** Closes the files, and gives what was printed. */
  finish(): Contribution {
    this.opened?.stdio.closeAll();
    return { stdout: this.opened?.output.text('stdout'), stderr: this.opened?.output.text('stderr') };
  }

  writtenFiles(): ReadonlyMap<string, Uint8Array> {
    return this.opened?.disk.written() ?? new Map();
  }
}
