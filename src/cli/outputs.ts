/*
 * Keeps output options from destroying anything. A file may be replaced only if it is not one of the command's inputs
 * and looks like what the option writes. The second rule covers the headers and data that nothing lists, and both
 * look at the file itself, so no spelling, link or letter case gets past them.
 */
import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { withFile } from '../runner/load/files.ts';
import { InputError } from '../support/errors.ts';

const HEAD_BYTES = 1024;

interface OutputKind {
  readonly noun: string;
  /** An empty file is no one's work if it has one of these extensions or none, as those of `mktemp` do. */
  readonly extensions: readonly string[];
  /** How an earlier one starts. Without it, only an empty file is replaced. */
  readonly head?: RegExp;
  /** For a set of files in one folder, the one whose start speaks for all. */
  readonly marker?: string;
}

const KINDS = {
  html: { noun: 'a page that --html wrote', extensions: ['.html', '.htm'], head: /<title>Lanewise<\/title>\n<style>/ },
  trace: { noun: 'a trace that --trace wrote', extensions: ['.json'], head: /^\{"traceEvents":\[/ },
  junit: { noun: 'a JUnit report', extensions: ['.xml'], head: /^(<\?xml[^>]*>\s*)?<testsuites?[\s>/]/ },
  sarif: { noun: 'a SARIF report', extensions: ['.sarif', '.json'], head: /^\{\s*"\$schema":\s*"[^"]*sarif/ },
  site: { noun: 'part of a playground', extensions: [], head: /<title>Lanewise/, marker: 'index.html' },
  scenario: { noun: 'empty', extensions: ['.yaml', '.yml'] },
  /** Raw bytes look like anything, so a dump rests on the list of inputs and on its extension. */
  dump: { noun: 'a dump', extensions: ['.bin'], head: /^(?!\x93NUMPY)/ },
} satisfies Record<string, OutputKind>;

export interface OutputFile {
  /** As in `--html`. */
  readonly option: string;
  readonly path: string;
  readonly kind: keyof typeof KINDS;
}

const identityOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

function statOf(path: string | number): BigIntStats | undefined {
  try {
    return typeof path === 'number' ? fstatSync(path, { bigint: true }) : statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** @param inputs is asked only if some output is already there. */
export async function checkOutputs(outputs: readonly OutputFile[], inputs: () => Promise<string[]>): Promise<void> {
  const taken = new Map<string, OutputFile>();
  let known: Map<string | undefined, string> | undefined;
  for (const output of outputs) {
    const stats = statOf(output.path);
    if (stats?.isDirectory() || /[\\/]$/.test(output.path)) throw refusal(output, 'it is a folder');
    // A terminal or a pipe holds nothing to lose.
    if (stats && !stats.isFile() && !stats.isBlockDevice()) continue;
    const identity = stats ? identityOf(stats) : futurePath(output.path);
    const rival = taken.get(identity);
    if (rival) throw refusal(output, `${rival.option} writes it too`);
    taken.set(identity, output);
    if (!stats) {
      checkOutputFolder(dirname(output.path));
      continue;
    }
    known ??= new Map((await inputs()).map((path) => [identityAt(path), path]));
    const input = known.get(identity) ?? (identityAt(0) === identity ? 'standard input' : undefined);
    if (input) throw refusal(output, input === output.path ? 'it is an input' : `it is the input ${input}`);
    // /dev/stdout may lead to a log that the shell has opened for us.
    if (!/^\/dev\/(std(out|err)|fd\/\d+)$/.test(output.path)) checkKind(output, stats);
  }
}

function identityAt(path: string | number): string | undefined {
  const stats = statOf(path);
  return stats && identityOf(stats);
}

function checkKind(output: OutputFile, stats: BigIntStats): void {
  const { noun, extensions, head, marker }: OutputKind = KINDS[output.kind];
  const real = withFile('write', output.path, () => realpathSync(output.path));
  const hasExtension = extensions.includes(extname(real).toLowerCase());
  const isScratch = stats.size === 0n && (hasExtension || extname(real) === '' || /^tmp\.\w+$/.test(basename(real)));
  const isPlausible = stats.isFile() && (output.kind !== 'dump' || (hasExtension && stats.nlink === 1n));
  const witness = marker === undefined ? real : join(dirname(real), marker);
  if (!isPlausible || !(isScratch || (statOf(witness) && head?.test(headOf(witness))))) {
    throw refusal(output, head ? `it already exists, and is not ${noun}` : 'it already exists');
  }
  withFile('write', output.path, () => accessSync(output.path, constants.W_OK));
}

function headOf(path: string): string {
  return withFile('write', path, () => {
    const [descriptor, head] = [openSync(path, 'r'), Buffer.alloc(HEAD_BYTES)];
    try {
      return head.toString('latin1', 0, readSync(descriptor, head));
    } finally {
      closeSync(descriptor);
    }
  });
}

/** The real path that a file will have. */
function futurePath(path: string): string {
  return statOf(path) || dirname(path) === path ? realpathSync(path) : join(futurePath(dirname(path)), basename(path));
}

/** Refuses, before a long run, a folder that could be neither made nor written to after it. */
export function checkOutputFolder(folder: string): void {
  const stats = statOf(folder);
  if (!stats && dirname(resolve(folder)) !== resolve(folder)) checkOutputFolder(dirname(folder));
  else if (stats?.isDirectory()) withFile('write in', folder, () => accessSync(folder, constants.W_OK));
  else throw new InputError(`cannot write in ${folder}: it is not a folder`);
}

function refusal({ option, path }: OutputFile, reason: string): InputError {
  const hint = `Nothing was changed. Name another place after ${option}.`;
  return new InputError(`${option} will not write ${path}: ${reason}`, undefined, hint);
}
