import * as fs from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../../support/errors.ts';
import type { Contents, FileError, Mode, Mount } from './disk.ts';

const DISK_FULL = ['ENOSPC', 'EDQUOT'];
/** Programs read a byte or a pixel at a time, and a system call for each would be most of their run. */
const READ_AHEAD_BYTES = 4096;
/** Counts the writes to any file, after each of which what was read ahead may be stale. */
let changes = 0;

/** The system's refusal is the program's to handle, as a failed call. */
function attempt<Value>(operation: () => Value): Value | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

function succeeds(operation: () => unknown): boolean {
  return attempt(() => operation() ?? true) !== undefined;
}

/** One folder of the real disk. A path is in it only if it still is once every link and `..` has been followed. */
export class MountedFolder implements Mount {
  private readonly root: string;
  /** Those that a run has made or changed, which are no input of the program's. */
  private readonly written = new Set<string>();

  /** @param filesRead is given the real path of each file that is read, by the path that the program used. */
  constructor(
    path: string,
    private readonly filesRead?: Map<string, string>,
  ) {
    const root = attempt(() => fs.realpathSync.native(path));
    if (!root || !fs.statSync(root).isDirectory()) throw new InputError(`cannot allow ${path}: it is not a folder`);
    this.root = root.endsWith(sep) ? root : root + sep;
  }

  nameOf(path: string): string | undefined {
    return this.entryOf(path)?.slice(this.root.length).replaceAll(sep, '/');
  }

  covers(path: string): boolean {
    const real = attempt(() => fs.realpathSync.native(path));
    if (real !== undefined) return (real + sep).startsWith(this.root);
    const folder = dirname(resolve(path));
    return folder !== resolve(path) && this.covers(folder);
  }

  obstacleAt(path: string): FileError | undefined {
    const stats = this.covers(path) ? attempt(() => fs.statSync(path)) : undefined;
    return stats && (stats.isDirectory() ? 'EISDIR' : 'EACCES');
  }

  open(path: string, mode: Mode, usesContents = true): Contents | undefined {
    const { reads, writes, creates, truncates, exclusive } = mode;
    const { O_RDWR, O_WRONLY, O_RDONLY, O_CREAT, O_TRUNC, O_EXCL, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
    const file = attempt(() => fs.realpathSync.native(path)) ?? this.entryOf(path);
    // A link that leads nowhere yet is not a file either.
    if (!file?.startsWith(this.root) || attempt(() => fs.lstatSync(file))?.isFile() === false) return undefined;
    const access = reads && writes ? O_RDWR : writes ? O_WRONLY : O_RDONLY;
    const options = (creates ? O_CREAT : 0) | (truncates ? O_TRUNC : 0) | (exclusive ? O_EXCL : 0);
    const descriptor = attempt(() => fs.openSync(file, access | options | O_NOFOLLOW | O_NONBLOCK));
    if (descriptor === undefined) return undefined;
    if (reads && !truncates && usesContents && !this.written.has(file)) this.filesRead?.set(path, file);
    if (writes) this.written.add(file);
    if (truncates) changes++;
    return contentsOf(descriptor, path);
  }

  list(path: string): string[] | undefined {
    return this.covers(path) ? attempt(() => fs.readdirSync(path)) : undefined;
  }

  realPath(path: string): string | undefined {
    return this.covers(path) && sep === '/' ? attempt(() => fs.realpathSync.native(path)) : undefined;
  }

  linkAt(path: string): string | undefined {
    return attempt(() => fs.readlinkSync(this.entryOf(path) as string));
  }

  remove(path: string): boolean {
    const entry = this.entryOf(path) as string;
    return succeeds(() => fs.unlinkSync(entry)) || succeeds(() => fs.rmdirSync(entry));
  }

  rename(from: string, to: string): boolean {
    return succeeds(() => fs.renameSync(this.entryOf(from) as string, this.entryOf(to) as string));
  }

  mkdir(path: string): boolean {
    return succeeds(() => fs.mkdirSync(this.entryOf(path) as string));
  }

  /** The real path of the name itself, which may be a link, if it is in the folder. */
  private entryOf(path: string): string | undefined {
    const entry = attempt(() => join(fs.realpathSync.native(dirname(path)), basename(path)));
    return entry?.startsWith(this.root) ? entry : undefined;
  }
}

function contentsOf(descriptor: number, path: string): Contents {
  let ahead = { position: 0, data: new Uint8Array(), changes };
  const readFile = (position: number, length: number): Uint8Array<ArrayBuffer> => {
    const data = new Uint8Array(Math.max(Math.min(length, fs.fstatSync(descriptor).size - position), 0));
    return data.subarray(0, attempt(() => fs.readSync(descriptor, data, 0, data.length, position)) ?? 0);
  };
  return {
    get size() {
      return fs.fstatSync(descriptor).size;
    },
    read(position, length) {
      if (length >= READ_AHEAD_BYTES) return readFile(position, length);
      const isAtHand = position >= ahead.position && position + length <= ahead.position + ahead.data.length;
      if (!isAtHand || ahead.changes !== changes)
        ahead = { position, data: readFile(position, READ_AHEAD_BYTES), changes };
      return ahead.data.slice(position - ahead.position, position - ahead.position + length);
    },
    write(position, data) {
      changes++;
      try {
        for (let done = 0; done < data.length; ) {
          done += fs.writeSync(descriptor, data, done, data.length - done, position + done);
        }
        return true;
      } catch (error) {
        // Few programs check their writes, and the run would pass with its results lost.
        if (!DISK_FULL.includes((error as NodeJS.ErrnoException).code ?? '')) return false;
        throw new InputError(`cannot write ${path}: no space left on device`);
      }
    },
    close: () => fs.closeSync(descriptor),
  };
}
