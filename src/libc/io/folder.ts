import * as fs from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { InputError } from '../../support/errors.ts';
import type { Contents, Mode, Mount } from './disk.ts';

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

  constructor(path: string) {
    const root = attempt(() => fs.realpathSync.native(path));
    if (!root || !fs.statSync(root).isDirectory()) throw new InputError(`cannot allow ${path}: it is not a folder`);
    this.root = root.endsWith(sep) ? root : root + sep;
  }

  holds(path: string): boolean {
    return this.entryOf(path) !== undefined;
  }

  open(path: string, { reads, writes, creates, truncates, exclusive }: Mode): Contents | undefined {
    const { O_RDWR, O_WRONLY, O_RDONLY, O_CREAT, O_TRUNC, O_EXCL, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
    const file = attempt(() => fs.realpathSync.native(path)) ?? this.entryOf(path);
    // A link that leads nowhere yet is not a file either.
    if (!file?.startsWith(this.root) || attempt(() => fs.lstatSync(file))?.isFile() === false) return undefined;
    const access = reads && writes ? O_RDWR : writes ? O_WRONLY : O_RDONLY;
    const options = (creates ? O_CREAT : 0) | (truncates ? O_TRUNC : 0) | (exclusive ? O_EXCL : 0);
    return attempt(() => contentsOf(fs.openSync(file, access | options | O_NOFOLLOW | O_NONBLOCK)));
  }

  remove(path: string): boolean {
    return succeeds(() => fs.unlinkSync(this.entryOf(path) as string));
  }

  rename(from: string, to: string): boolean {
    return succeeds(() => fs.renameSync(this.entryOf(from) as string, this.entryOf(to) as string));
  }

  /** The real path of the name itself, which may be a link, if it is in the folder. */
  private entryOf(path: string): string | undefined {
    const entry = attempt(() => join(fs.realpathSync.native(dirname(path)), basename(path)));
    return entry?.startsWith(this.root) ? entry : undefined;
  }
}

function contentsOf(descriptor: number): Contents {
  return {
    get size() {
      return fs.fstatSync(descriptor).size;
    },
    read(position, length) {
      const data = new Uint8Array(Math.max(Math.min(length, this.size - position), 0));
      return data.subarray(0, attempt(() => fs.readSync(descriptor, data, 0, data.length, position)) ?? 0);
    },
    write: (position, data) => attempt(() => fs.writeSync(descriptor, data, 0, data.length, position)) === data.length,
    close: () => fs.closeSync(descriptor),
  };
}
