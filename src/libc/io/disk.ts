import { MemoryFile, type Quota } from './memory-file.ts';

/** The bytes of an open file. */
export interface Contents {
  readonly size: number;
  /** Fewer at the end of the file. */
  read(position: number, length: number): Uint8Array;
  /** Says whether it wrote them. */
  write(position: number, data: Uint8Array): boolean;
  close?(): void;
}

export type FileError =
  'ENOENT' | 'EACCES' | 'EBADF' | 'EINVAL' | 'EISDIR' | 'ENOSPC' | 'EEXIST' | 'ENOTEMPTY' | 'ENOTDIR';

/** What `fopen`'s mode asks for. */
export interface Mode {
  readonly reads: boolean;
  readonly writes: boolean;
  readonly creates: boolean;
  readonly truncates: boolean;
  readonly appends: boolean;
  readonly exclusive: boolean;
}

export interface Disk {
  open(path: string, mode: Mode): Contents | undefined;
  remove(path: string): boolean;
  rename(from: string, to: string): boolean;
  mkdir(path: string): boolean;
}

/** A disk that has only some paths. */
export interface Mount extends Disk {
  /** @param usesContents is false if the file is opened only to see whether it is there. */
  open(path: string, mode: Mode, usesContents?: boolean): Contents | undefined;
  /** The path from the mount's root, if the folder that it names is on this disk. */
  nameOf(path: string): string | undefined;
  /** Whether the path would be on this disk if its folders were there. */
  covers(path: string): boolean;
  /** Why what is at this path cannot be used, if anything is there. */
  obstacleAt(path: string): FileError | undefined;
  /** The names in a folder. */
  list(path: string): string[] | undefined;
  /** The absolute path with every link followed, if anything is there. */
  realPath(path: string): string | undefined;
  /** What a link holds. */
  linkAt(path: string): string | undefined;
}

export interface Mounts {
  readonly writable?: Mount;
  readonly readOnly?: Mount;
  /** The absolute path of the folder that relative paths start from. */
  readonly home?: string;
}

export function parseMode(mode: string): Mode | undefined {
  if (!/^[rwa]/.test(mode)) return undefined;
  const [kind, updates] = [mode[0], mode.includes('+')];
  return {
    reads: kind === 'r' || updates,
    writes: kind !== 'r' || updates,
    creates: kind !== 'r',
    truncates: kind === 'w',
    appends: kind === 'a',
    exclusive: kind !== 'r' && mode.includes('x'),
  };
}

const DISK_BYTES = 2 ** 29;
const READING = parseMode('r') as Mode;
const UPDATING = parseMode('r+') as Mode;

/** Without `.`, doubled slashes, and the `..` that follow a name. */
export function normalize(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return path.startsWith('/') ? `/${parts.filter((part) => part !== '..').join('/')}` : parts.join('/');
}

/**
 * Files by name, which last for one run. They lie over the read-only mount as in an overlay file system: a real file is
 * copied up when it is opened for writing, and hidden when it is removed. The writable mount is used as it is.
 */
export class MemoryDisk implements Disk {
  /** Null hides a real file. */
  private readonly files = new Map<string, MemoryFile | null>();
  /** True for those that the program has made, and false for those it has removed. A file can be made in any folder. */
  private readonly folders = new Map<string, boolean>();
  readonly home: string;
  private readonly moved = new Set<MemoryFile>();
  private readonly quota: Quota = { bytes: DISK_BYTES };

  /** @param seeds hide any real files of their names. */
  constructor(
    seeds: Iterable<readonly [path: string, bytes: Uint8Array]>,
    private readonly mounts: Mounts = {},
  ) {
    this.home = mounts.home ?? '/lanewise';
    for (const [path, bytes] of seeds) this.files.set(this.plainName(path), new MemoryFile(bytes, this.quota));
  }

  /** Whether the program would see a real file that had this path. */
  reaches(path: string): boolean {
    const { writable, readOnly } = this.mounts;
    return [writable, readOnly].some((mount) => mount?.covers(path));
  }

  /** Why a call on this path has just failed. */
  whyNot(path: string, mode?: Pick<Mode, 'exclusive'>): FileError {
    const { writable, readOnly } = this.mounts;
    const file = this.files.get(this.nameOf(path));
    const isReal = file === undefined && !this.folders.has(this.nameOf(path));
    const real = isReal ? (writable?.obstacleAt(path) ?? readOnly?.obstacleAt(path)) : undefined;
    const obstacle = this.isFolder(path) || (isReal && this.holdsAnything(path)) ? 'EISDIR' : real;
    return mode?.exclusive && (file || obstacle) ? 'EEXIST' : (obstacle ?? 'ENOENT');
  }

  open(path: string, mode: Mode): Contents | undefined {
    if (this.isWritable(path)) return this.mounts.writable?.open(path, mode);
    if (this.isFolder(path)) return undefined;
    const name = this.nameOf(path);
    const real = this.files.has(name) ? undefined : this.mounts.readOnly?.open(path, READING, !mode.truncates);
    if (real && !mode.writes) return real;
    if (!real && !this.files.has(name) && this.mounts.readOnly?.obstacleAt(path) === 'EISDIR') return undefined;
    const existing = real ? this.copyUp(real, mode.truncates) : this.files.get(name);
    if (name === '' || (existing ? mode.exclusive : !mode.creates)) return undefined;
    const file = existing ?? new MemoryFile(new Uint8Array(), this.quota);
    if (mode.truncates || !existing) file.truncate();
    this.files.set(name, file);
    return file;
  }

  /** The names in a folder, sorted. Nothing if it is none, or if it is a real one that the program cannot see into. */
  list(path: string): string[] | undefined {
    if (this.whyNot(path) !== 'EISDIR') return undefined;
    const { writable, readOnly } = this.mounts;
    const real = writable?.list(path) ?? readOnly?.list(path);
    const prefix = this.prefixOf(path);
    if (!real && prefix !== '' && !this.isFolder(path) && this.leadsHome(path)) return undefined;
    const names = new Set(real);
    for (const [name, isThere] of [...this.files, ...this.folders]) {
      const [first, ...deeper] = name.slice(prefix.length).split('/');
      if (!name.startsWith(prefix) || first === '' || first === '..') continue;
      if (isThere) names.add(first);
      else if (deeper.length === 0) names.delete(first);
    }
    return [...names].sort();
  }

  absolute(path: string): string {
    return normalize(path.startsWith('/') ? path : `${this.home}/${path}`);
  }

  /** With every link followed. Nothing if nothing is there. */
  realPath(path: string): string | undefined {
    const { writable, readOnly } = this.mounts;
    if (this.whyNot(path, { exclusive: true }) !== 'EEXIST') return undefined;
    return writable?.realPath(path) ?? readOnly?.realPath(path) ?? this.absolute(path);
  }

  linkAt(path: string): string | undefined {
    const { writable, readOnly } = this.mounts;
    return this.files.has(this.nameOf(path)) ? undefined : (writable?.linkAt(path) ?? readOnly?.linkAt(path));
  }

  /** A file, or a folder that is empty. */
  remove(path: string): boolean {
    if (this.isWritable(path)) return Boolean(this.mounts.writable?.remove(path));
    if (this.list(path)?.length === 0) {
      this.folders.set(this.nameOf(path), false);
      return true;
    }
    const file = this.open(path, READING);
    file?.close?.();
    if (file) this.files.set(this.nameOf(path), null);
    return file !== undefined;
  }

  /** As between two file systems, a file cannot move into the writable mount or out of it. */
  rename(from: string, to: string): boolean {
    if (this.isWritable(from) !== this.isWritable(to)) return false;
    if (this.isWritable(from)) return Boolean(this.mounts.writable?.rename(from, to));
    const file = this.open(from, UPDATING);
    if (!(file instanceof MemoryFile)) return false;
    this.files.set(this.nameOf(from), null);
    this.files.set(this.nameOf(to), file);
    this.moved.add(file);
    return true;
  }

  mkdir(path: string): boolean {
    if (this.isWritable(path)) return Boolean(this.mounts.writable?.mkdir(path));
    if (path === '' || this.whyNot(path, { exclusive: true }) === 'EEXIST') return false;
    this.folders.set(this.nameOf(path), true);
    return true;
  }

  /** The files in memory that the program has made, changed or moved. */
  written(): Map<string, Uint8Array> {
    const written = new Map<string, Uint8Array>();
    for (const [name, file] of this.files) {
      if (file && (file.isChanged || this.moved.has(file))) written.set(name, file.bytes);
    }
    return written;
  }

  private copyUp(real: Contents, isDiscarded: boolean): MemoryFile {
    const bytes = isDiscarded ? new Uint8Array() : real.read(0, real.size);
    real.close?.();
    return new MemoryFile(bytes, this.quota);
  }

  /** From the home folder, for a path that lies in it. */
  private plainName(path: string): string {
    const name = normalize(path);
    return `${name}/`.startsWith(`${this.home}/`) ? name.slice(this.home.length + 1) : name;
  }

  /** All spellings of a real file have one name. */
  private nameOf(path: string): string {
    const name = this.plainName(path);
    return this.files.has(name) ? name : (this.mounts.readOnly?.nameOf(path) ?? name);
  }

  /** What the names of a folder's contents begin with. */
  private prefixOf(path: string): string {
    return this.nameOf(`${path}/*`).slice(0, -1);
  }

  private isFolder(path: string): boolean {
    return this.folders.size > 0 && this.folders.get(this.nameOf(path)) === true;
  }

  private leadsHome(path: string): boolean {
    return `${this.home}/`.startsWith(this.absolute(path).replace(/\/?$/, '/'));
  }

  /** A folder that nothing has made is still there if the home folder is in it, or a file. */
  private holdsAnything(path: string): boolean {
    if (path === '') return false;
    const prefix = this.prefixOf(path);
    return this.leadsHome(path) || [...this.files].some(([name, file]) => file && name.startsWith(prefix));
  }

  private isWritable(path: string): boolean {
    return !this.files.has(this.plainName(path)) && this.mounts.writable?.nameOf(path) !== undefined;
  }
}
