/*
 * Runs the commands' own stages (src/frontend/clang/stages.ts) with clang as WebAssembly. That build has every
 * target's front end, and no GPU back end, so the arguments here make up for what the optimiser would ask of one.
 */

import type { Command, Tree } from '@yowasp/clang';
import { isHeader } from '../../../src/frontend/clang/attempts.ts';
import type { Clang } from '../../../src/frontend/clang/clang.ts';
import { hasDeviceSide } from '../../../src/frontend/clang/command.ts';
import { type CompileJob, runStages, type Stages, stagesOf } from '../../../src/frontend/clang/stages.ts';
import { CompileError } from '../../../src/frontend/compile-error.ts';
import { InputError } from '../../../src/support/errors.ts';
import { packageFile } from '../../../src/support/package.ts';

/** Texts, by their paths. */
export type Files = Readonly<Record<string, string>>;

/** The C library's headers are musl's, which the macro gives back their Linux form. web/sysroot has what is missing. */
const LINUX = [
  ...['--target=x86_64-linux-gnu', '-nostdlibinc', '-D__wasilibc_unmodified_upstream', '-fno-exceptions'],
  ...['-D_GNU_SOURCE', '-D_WASI_EMULATED_SIGNAL', '-D_WASI_EMULATED_MMAN', '-D_WASI_EMULATED_PROCESS_CLOCKS'],
  ...[
    '-isystem',
    packageFile('web/sysroot/include'),
    '-stdlib++-isystem',
    '/usr/include/c++/v1',
    '-idirafter',
    '/usr/include/wasm32-wasip1',
  ],
];

/** A GPU's back end turns jump threading off, since it would move the places where lanes reconverge. */
const AS_FOR_A_GPU = ['-mllvm', '-opt-disable=jump-threading'];

/** The file system under clang knows no `..`. An overlay of our folder on itself has clang resolve those first. */
const OVERLAY = '/tmp/overlay.json';
const PACKAGE_ON_ITSELF = {
  version: 0,
  'use-external-names': false,
  roots: [{ type: 'directory-remap', name: packageFile('.'), 'external-contents': packageFile('.') }],
};

/** @param ours has the package's headers and libraries, by their paths in it. */
export async function assemble(llvm: Command, job: CompileJob, files: Files, ours: Files): Promise<string> {
  const mounted = Object.fromEntries(Object.entries(ours).map(([path, text]) => [packageFile(path), text]));
  return (await runStages(new WebAssemblyClang(llvm, { ...files, ...mounted }), job, stagesFor(job))).assembly;
}

export function stagesFor(job: CompileJob): Stages {
  const { attempts, optimiser } = stagesOf(job, platformOf(job), () => ({}));
  return { attempts, optimiser: [...optimiser, ...(job.side === 'device' ? AS_FOR_A_GPU : [])] };
}

function platformOf({ file, options, purpose }: CompileJob): string[] {
  return purpose !== 'kernels' || hasDeviceSide(file, options) ? LINUX : [];
}

/** What the driver has made of each list of arguments. */
const plans = new Map<string, readonly string[][]>();

/** Leaves out the absent back ends' options, and the list of headers, which only the cache on a disk wants. */
function commandsIn(plan: string): string[][] {
  return Array.from(plan.matchAll(/"-cc1".*/g), ([line]) => {
    const words = Array.from(line.matchAll(/"((?:[^"\\]|\\.)*)"/g), ([, word]) => word.replace(/\\(.)/g, '$1'));
    const isUnwanted = (at: number): boolean =>
      words[at] === '-header-include-file' || (words[at] === '-mllvm' && /^-+(amdgpu|nvptx)-/.test(words[at + 1]));
    return [...words.filter((_, at) => !isUnwanted(at) && !isUnwanted(at - 1)), '-ivfsoverlay', OVERLAY];
  });
}

const offloadsOpenMp = (args: readonly string[]): boolean =>
  args.includes('-fopenmp') && args.some((word) => /^(--offload-targets=|-fopenmp-is-target-device$)/.test(word));

/**
 * Both sides must give a target region the same name. Clang makes it from the file's inode, which here is new in each
 * run, or from the file's name if there is no such file. So the user's files are moved, and read under their old names.
 */
function withoutInodes(args: readonly string[], root: Tree, file: string): [string[], Tree] {
  const entries = Object.entries(root);
  const isFile = ([, content]: (typeof entries)[number]): boolean => content instanceof Uint8Array;
  const moved = entries.filter(isFile);
  const remaps = moved.flatMap(([name]) => ['-remap-file', `${name === file ? name : `./${name}`};/moved/${name}`]);
  const folders = entries.filter((entry) => !isFile(entry));
  return [args.toSpliced(1, 0, ...remaps), { ...Object.fromEntries(folders), moved: Object.fromEntries(moved) }];
}

class Collector {
  private buffer = new Uint8Array(4096);
  private length = 0;

  readonly write = (chunk: Uint8Array | null): void => {
    if (!chunk) return;
    if (this.length + chunk.length > this.buffer.length) {
      const larger = new Uint8Array(2 * (this.length + chunk.length));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(chunk, this.length);
    this.length += chunk.length;
  };

  get bytes(): Uint8Array {
    return this.buffer.slice(0, this.length);
  }

  get text(): string {
    return new TextDecoder().decode(this.bytes);
  }
}

class WebAssemblyClang implements Clang {
  private readonly root: Tree = { dev: { null: '' } };

  constructor(
    private readonly llvm: Command,
    files: Files,
  ) {
    for (const [path, text] of Object.entries(files)) this.put(path, new TextEncoder().encode(text));
    this.put(OVERLAY, JSON.stringify(PACKAGE_ON_ITSELF));
  }

  /** WebAssembly starts no processes, so the driver is only asked what it would have the compiler proper do. */
  async run(args: readonly string[], file: string): Promise<string> {
    if (args[0] === '-cc1') return this.execute(args, file);
    const key = JSON.stringify(args);
    const commands = plans.get(key) ?? commandsIn(await this.execute(['-###', ...args], file));
    plans.set(key, commands);
    let diagnostics = '';
    for (const command of commands) diagnostics += await this.execute(command, file);
    return diagnostics;
  }

  /** Each write to a file copies all of it, so the output goes to a stream, and is made a file afterwards. */
  private async execute(args: readonly string[], file: string): Promise<string> {
    const output = args[0] === '-cc1' && args.includes('-o') ? args.indexOf('-o') + 1 : undefined;
    const [stdout, stderr] = [new Collector(), new Collector()];
    try {
      const streamed = output ? args.with(output, '-') : args;
      const [words, root] = offloadsOpenMp(args) ? withoutInodes(streamed, this.root, file) : [streamed, this.root];
      await this.llvm(['clang', ...words], root, { stdout: stdout.write, stderr: stderr.write, decodeASCII: false });
      if (output) this.put(args[output], stdout.bytes);
      return stderr.text;
    } catch (error) {
      const diagnostics = stderr.text;
      if (/\berror: /.test(diagnostics)) throw new CompileError(diagnostics, file, isHeader);
      throw new InputError(`clang failed in this browser: ${error}`, { file, line: 0 }, diagnostics.slice(-600));
    }
  }

  async read(path: string, encoding?: 'latin1'): Promise<string> {
    const [folder, name] = this.entry(path);
    const content = (folder[name] ?? '') as string | Uint8Array;
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    return encoding ? Array.from(bytes, (byte) => String.fromCharCode(byte)).join('') : new TextDecoder().decode(bytes);
  }

  async write(path: string, text: string, encoding?: 'latin1'): Promise<void> {
    this.put(path, encoding ? Uint8Array.from(text, (character) => character.charCodeAt(0)) : text);
  }

  temporary(name: string): string {
    return `/tmp/${name}`;
  }

  private put(path: string, content: string | Uint8Array): void {
    const [folder, name] = this.entry(path);
    folder[name] = content;
  }

  /** The working folder is the root. */
  private entry(path: string): [folder: Tree, name: string] {
    const names = path.split('/').filter((name) => name !== '' && name !== '.');
    let folder = this.root;
    for (const name of names.slice(0, -1)) {
      if (!Object.hasOwn(folder, name)) folder[name] = {};
      folder = folder[name] as Tree;
    }
    return [folder, names[names.length - 1]];
  }
}
