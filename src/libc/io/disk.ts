/** The bytes of an open file. */
export interface Contents {
  readonly size: number;
  /** Fewer at the end of the file. */
  read(position: number, length: number): Uint8Array;
  /** Says whether it wrote them. */
  write(position: number, data: Uint8Array): boolean;
  close?(): void;
}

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
}

/** A disk that has only some paths. */
export interface Mount extends Disk {
  holds(path: string): boolean;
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

/** How many more bytes some files may grow by, together. */
export interface Quota {
  bytes: number;
}

export class MemoryFile implements Contents {
  size: number;

  constructor(
    private buffer: Uint8Array,
    private readonly quota: Quota,
  ) {
    this.size = buffer.length;
  }

  read(position: number, length: number): Uint8Array {
    return this.buffer.slice(position, Math.min(position + length, this.size));
  }

  write(position: number, data: Uint8Array): boolean {
    const size = Math.max(position + data.length, this.size);
    if (size - this.size > this.quota.bytes) return false;
    this.quota.bytes -= size - this.size;
    if (size > this.buffer.length) {
      const larger = new Uint8Array(Math.max(size, 2 * this.size));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(data, position);
    this.size = size;
    return true;
  }

  truncate(): void {
    this.quota.bytes += this.size;
    this.buffer = new Uint8Array();
    this.size = 0;
  }
}

const DISK_BYTES = 2 ** 29;

const normalize = (path: string): string => path.replace(/(?<=^|\/)\.\/+/g, '').replace(/\/+/g, '/');

/** Files by name, with no folders. They last for one run. */
export class MemoryDisk implements Disk {
  private readonly files = new Map<string, MemoryFile>();
  private readonly quota: Quota = { bytes: DISK_BYTES };

  /** @param mount takes the paths that it holds, unless one of `seeds` has that name. */
  constructor(
    seeds: Readonly<Record<string, string>>,
    private readonly mount?: Mount,
  ) {
    for (const [path, text] of Object.entries(seeds)) {
      this.files.set(normalize(path), new MemoryFile(new TextEncoder().encode(text), this.quota));
    }
  }

  open(path: string, mode: Mode): Contents | undefined {
    if (this.isMounted(path)) return this.mount?.open(path, mode);
    const existing = this.files.get(normalize(path));
    if (path === '' || (existing ? mode.exclusive : !mode.creates)) return undefined;
    const file = existing ?? new MemoryFile(new Uint8Array(), this.quota);
    if (mode.truncates) file.truncate();
    this.files.set(normalize(path), file);
    return file;
  }

  remove(path: string): boolean {
    return this.isMounted(path) ? Boolean(this.mount?.remove(path)) : this.files.delete(normalize(path));
  }

  /** As between two file systems, a file cannot move into the mount or out of it. */
  rename(from: string, to: string): boolean {
    if (this.isMounted(from) !== this.isMounted(to)) return false;
    if (this.isMounted(from)) return Boolean(this.mount?.rename(from, to));
    const file = this.files.get(normalize(from));
    if (!file) return false;
    this.files.delete(normalize(from));
    this.files.set(normalize(to), file);
    return true;
  }

  private isMounted(path: string): boolean {
    return !this.files.has(normalize(path)) && Boolean(this.mount?.holds(path));
  }
}
