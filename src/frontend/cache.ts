import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';

const VERSION = 1;

interface Entry {
  /** The hash of each file that the compiler read. */
  readonly inputs: Record<string, string>;
  readonly output: string;
}

const hash = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

function folder(): string {
  const { LANEWISE_CACHE, XDG_CACHE_HOME } = process.env;
  return LANEWISE_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'lanewise');
}

const entryPath = (key: unknown): string => join(folder(), `clang-${VERSION}-${hash(JSON.stringify(key))}.json`);

async function hashInputs(files: readonly string[]): Promise<Record<string, string>> {
  return Object.fromEntries(await Promise.all(files.map(async (file) => [file, hash(await readFile(file))])));
}

/** What was stored under the key, unless a file that it was made from has changed. A damaged entry is a miss. */
export async function recall(key: unknown): Promise<string | undefined> {
  try {
    const { inputs, output }: Entry = JSON.parse(await readFile(entryPath(key), 'utf8'));
    const current = await hashInputs(Object.keys(inputs));
    return Object.entries(inputs).every(([file, digest]) => current[file] === digest) ? output : undefined;
  } catch {
    return undefined;
  }
}

export async function remember(key: unknown, files: readonly string[], output: string): Promise<void> {
  try {
    const entry: Entry = { inputs: await hashInputs(files), output };
    const draft = `${entryPath(key)}.${randomUUID()}`;
    await mkdir(folder(), { recursive: true });
    await writeFile(draft, JSON.stringify(entry));
    await rename(draft, entryPath(key));
  } catch {
    // A cache that cannot be written only costs time.
  }
}
