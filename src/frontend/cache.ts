// Keeps compilers' output between runs. An entry holds while the files that the compiler read are unchanged, and while
// no header has appeared or vanished in a folder where the compiler may have looked for one.
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';

const VERSION = 2;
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

interface CacheEntry extends Dependencies {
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

/** Lists whatever could be included in place of one of the files, from the include path or from beside an includer. */
function rivalsOf({ files, folders }: Dependencies): string[] {
  const holders = [...new Set(files.map(dirname))];
  const roots = [...new Set([...folders, ...holders])];
  const names = new Set(files.map((file) => basename(file)));
  // An #include may name a subfolder, as in <sys/types.h>.
  const subfolders = new Map<string, Set<string>>();
  for (const holder of holders) {
    for (const root of roots.filter((root) => holder.startsWith(root + sep))) {
      const path = holder.slice(root.length + 1);
      const [first] = path.split(sep);
      subfolders.set(first, (subfolders.get(first) ?? new Set<string>()).add(path));
    }
  }
  const searched = new Set(roots);
  for (const root of roots) {
    for (const name of namesIn(root)) for (const path of subfolders.get(name) ?? []) searched.add(join(root, path));
  }
  return [...searched].flatMap((folder) =>
    namesIn(folder).flatMap((name) => (names.has(name) || HEADER_NAME.test(name) ? folder + sep + name : [])),
  );
}

function digestOf(dependencies: Dependencies): string {
  const digest = createHash('sha256').update(rivalsOf(dependencies).join('\n'));
  for (const file of dependencies.files) digest.update(`\0${file}\0`).update(readFileSync(file));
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
    const dependencies = { files: absolute(files), folders: absolute(folders) };
    const entry: CacheEntry = { ...dependencies, digest: digestOf(dependencies), output };
    const now = Date.now();
    const savedAt = dependencies.files.map((file) => Math.floor(statSync(file).mtimeMs));
    if (savedAt.some((time) => time > started && time <= now)) return;
    const draft = `${entryPath(key)}.${randomUUID()}`;
    mkdirSync(cacheFolder(), { recursive: true });
    writeFileSync(draft, JSON.stringify(entry));
    renameSync(draft, entryPath(key));
  } catch {
    // A cache that cannot be written only costs time.
  }
}
