// Fetches clang once, and keeps it in the browser's cache, which only a page on HTTPS or localhost has.
import type { Command } from '@yowasp/clang';
import type { ClangManifest } from '../../../src/cli/playground/protocol.ts';
import { InputError } from '../../../src/support/errors.ts';

const CACHE = 'lanewise-clang';
const LIBRARY_CACHE = 'lanewise-libraries';
const GZIP = [0x1f, 0x8b];

const realFetch = globalThis.fetch.bind(globalThis);

export async function loadClang(
  { script, files }: ClangManifest,
  onProgress: (share: number) => void,
): Promise<Command> {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const total = Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const advance = (bytes: number): void => {
    done += bytes;
    onProgress(Math.min(1, done / total));
  };
  const urls = Object.values(files).map(({ name }) => new URL(name, location.href).href);
  // The script asks for its files by their own names, as it is imported.
  globalThis.fetch = async (wanted) => {
    const { name, bytes } = files[String(wanted).split('/').at(-1) as string];
    const kept = await cache?.match(name);
    if (kept) advance(bytes);
    const blob = await (kept?.blob() ?? download(name, advance));
    if (!kept) await cache?.put(name, new Response(blob)).catch(() => undefined);
    return new Response(await unpacked(blob), { headers: { 'Content-Type': 'application/wasm' } });
  };
  try {
    const { runLLVM }: { runLLVM: Command } = await import(new URL(script, location.href).href);
    await runLLVM(undefined, {}, { fetchProgress: () => undefined });
    const folder = new URL('.', location.href).href;
    for (const { url } of (await cache?.keys()) ?? []) {
      if (new URL('.', url).href === folder && !urls.includes(url)) await cache?.delete(url);
    }
    return runLLVM;
  } catch (error) {
    // What was kept may be the cause.
    for (const url of urls) await cache?.delete(url);
    throw new InputError(
      `clang could not be loaded: ${(error as Error).message}`,
      undefined,
      'Check the connection, and run again.',
    );
  }
}

async function download(name: string, advance: (bytes: number) => void): Promise<Blob> {
  const { ok, status, body } = await realFetch(name);
  if (!ok || !body) throw new Error(`the server answers ${status} for ${name}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      advance(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).blob();
}

/** Some servers have the browser unpack a .gz file, so only its first bytes tell. */
async function unpacked(blob: Blob): Promise<ReadableStream> {
  const head = new Uint8Array(await blob.slice(0, GZIP.length).arrayBuffer());
  return GZIP.every((byte, at) => head[at] === byte)
    ? blob.stream().pipeThrough(new DecompressionStream('gzip'))
    : blob.stream();
}

/** Our own libraries take seconds to compile, and change only with the build. */
export async function keptOrMade(name: string, build: string, make: () => Promise<string>): Promise<string> {
  const cache = await globalThis.caches?.open(LIBRARY_CACHE).catch(() => undefined);
  const url = `compiled/${encodeURIComponent(name)}`;
  const kept = await cache?.match(url);
  if (kept?.headers.get('ETag') === build) return kept.text();
  const text = await make();
  await cache?.put(url, new Response(text, { headers: { ETag: build } })).catch(() => undefined);
  return text;
}
