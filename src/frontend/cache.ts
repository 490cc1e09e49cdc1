// Keeps compilers' output between runs. An entry holds while the files that the compiler read are unchanged, and while
// no header has appeared or vanished in a folder where the compiler may have looked for one.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';

const VERSION = 4;
/** These add to a compiler's search path or to its flags. */
const ENVIRONMENT = ['CPATH', 'C_INCLUDE_PATH', 'CPLUS_INCLUDE_PATH', 'NVCC_PREPEND_FLAGS', 'NVCC_APPEND_FLAGS'];
/** `__has_include` may have asked for such a file, though it was never read. */
const HEADER_NAME = /\.(h|hh|hpp|hxx|cuh|inc|inl)$/;

/** What a compilation depended on. */
export interface Dependencies {
  readonly files: readonly string[];
  /** The include path. */
  readonly folders: readonly string[];
}

/** What must stay the same for an entry to hold. */
interface Watched {
  readonly files: readonly string[];
  /** Wherever a file could be found in place of one of `files`. */
  readonly folders: readonly string[];
  /** The subfolders that an #include names, as in <sys/types.h>. */
  readonly subfolders: readonly string[];
}

interface CacheEntry extends Watched {
  readonly digest: string;
  readonly output: string;
}

const hash = (content: string): string => createHash('sha256').update(content).digest('hex');

export function cacheFolder(): string {
  const { LANEWISE_CACHE, XDG_CACHE_HOME } = process.env;
  return LANEWISE_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'lanewise');
}

/** Changes when a compiler is replaced. */
export function identityOf(compiler: string): unknown {
  const { size, mtimeMs } = statSync(compiler);
  return [compiler, size, mtimeMs, ENVIRONMENT.map((name) => process.env[name])];
}

const entryPath = (key: unknown): string => join(cacheFolder(), `clang-${VERSION}-${hash(JSON.stringify(key))}.json`);

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A header is looked for on the include path, and beside the file that includes it. */
function toWatch({ files, folders }: Dependencies): Watched {
  const holders = [...new Set(files.map(dirname))];
  const roots = [...new Set([...folders, ...holders])];
  const paths = new Set(
    roots.flatMap((root) => holders.flatMap((holder) => (holder.startsWith(root + sep) ? relative(root, holder) : []))),
  );
  const topOf = (path: string): string => path.split(sep)[0];
  const below = roots.flatMap((root) => {
    const names = new Set(namesIn(root));
    return [...paths].flatMap((path) => (names.has(topOf(path)) ? join(root, path) : []));
  });
  return { files, folders: [...new Set([...roots, ...below])], subfolders: [...new Set([...paths].map(topOf))] };
}

/** The system's headers are many, and change only when a package is installed. So their dates stand for their contents. */
function systemStamp(path: string): string | undefined {
  if (!/^\/usr\/(include|lib|local\/(include|cuda))/.test(path)) return undefined;
  // A watched folder may lie below a file: Thrust has iterator/detail/, and libstdc++ has <iterator>.
  const status = existsSync(path) ? statSync(path) : undefined;
  return `${status?.size} ${status?.mtimeMs}`;
}

function digestOf({ files, folders, subfolders }: Watched): string {
  const digest = createHash('sha256');
  const wanted = new Set([...files.map((file) => basename(file)), ...subfolders]);
  const isRival = (name: string): boolean => wanted.has(name) || HEADER_NAME.test(name);
  for (const folder of folders) digest.update(`\0${systemStamp(folder) ?? namesIn(folder).filter(isRival).join('/')}`);
  for (const file of files) digest.update('\0').update(systemStamp(file) ?? readFileSync(file));
  return digest.digest('hex');
}

/** What was stored under the key, if it still holds. A damaged entry is a miss. */
export function recall(key: unknown): string | undefined {
  try {
    const entry: CacheEntry = JSON.parse(readFileSync(entryPath(key), 'utf8'));
    return digestOf(entry) === entry.digest ? entry.output : undefined;
  } catch {
    return undefined;
  }
}

/** `started` is when the compiler was started. A file that was saved since may not be the one that it read. */
export function remember(key: unknown, { files, folders }: Dependencies, output: string, started: number): void {
  const absolute = (paths: readonly string[]): string[] => [...new Set(paths.map((path) => resolve(path)))];
  try {
    const watched = toWatch({ files: absolute(files), folders: absolute(folders) });
    const entry: CacheEntry = { ...watched, digest: digestOf(watched), output };
    const now = Date.now();
    const savedAt = watched.files.map((file) => Math.floor(statSync(file).mtimeMs));
    if (savedAt.some((time) => time > started && time <= now)) return;
    const draft = `${entryPath(key)}.${randomUUID()}`;
    mkdirSync(cacheFolder(), { recursive: true });
    writeFileSync(draft, JSON.stringify(entry));
    renameSync(draft, entryPath(key));
  } catch {
    // A cache that cannot be written only costs time.
  }
}
