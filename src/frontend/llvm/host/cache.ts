/*
 * Keeps lowered code between runs, beside the compilers' output. Reading it back is many times quicker than parsing
 * and lowering, which would otherwise be much of a short program's time. An entry is named by all that it was made from,
 * and holds only for the build of Lanewise that wrote it.
 */
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Deserializer, Serializer } from 'node:v8';
import { cacheFolder } from '../../cache.ts';

/** Undefined when we run from source files, any of which may have changed. */
function buildIdentity(): string | undefined {
  const { url } = import.meta;
  return url.endsWith('.js') ? `${url} ${statSync(new URL(url)).mtimeMs} ${process.versions.v8}` : undefined;
}

/** A library is asked for several times, and is megabytes long. */
const digests = new Map<string, string>();
const MAX_DIGESTS = 32;

function entryPath(assembly: string, key: unknown): string {
  const hash = (text: string): string => createHash('sha256').update(text).digest('hex');
  const digest = digests.get(assembly) ?? hash(assembly);
  if (digests.size >= MAX_DIGESTS) digests.clear();
  digests.set(assembly, digest);
  return join(cacheFolder(), `lowered-${hash(JSON.stringify([digest, key]))}.bin`);
}

/** `lower` gives plain data that depends only on the assembly and the key. */
export function lowerOrRecall<Lowered>(assembly: string, key: unknown, lower: () => Lowered): Lowered {
  const build = buildIdentity();
  if (build === undefined) return lower();
  const path = entryPath(assembly, key);
  try {
    // Unlike v8.deserialize, this gives each byte array a buffer of its own.
    const reader = new Deserializer(readFileSync(path));
    reader.readHeader();
    if (reader.readValue() === build) return reader.readValue();
  } catch {
    // A missing or damaged entry is a miss.
  }
  const lowered = lower();
  try {
    const draft = `${path}.${randomUUID()}`;
    const writer = new Serializer();
    writer.writeHeader();
    writer.writeValue(build);
    writer.writeValue(lowered);
    mkdirSync(cacheFolder(), { recursive: true });
    writeFileSync(draft, writer.releaseBuffer());
    renameSync(draft, path);
  } catch {
    // A cache that cannot be written only costs time.
  }
  return lowered;
}
