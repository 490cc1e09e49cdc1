import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Command } from '@yowasp/clang';
import { problemOf } from '../problem.ts';
import { assemble, type Files, stagesFor } from './clang.ts';
import { keptOrMade, loadClang } from './load.ts';
import type { FromCompiler, ToCompiler } from './messages.ts';

/** The build puts our headers and C libraries here. */
declare const CLANG_SOURCES: Files;

const send = (message: FromCompiler): void => postMessage(message);

let llvm: Command | undefined;

addEventListener('message', async ({ data: { job, files, manifest } }: MessageEvent<ToCompiler>) => {
  try {
    llvm ??= await loadClang(manifest, (share) => send({ loaded: Math.min(share, 0.99) }));
    send({ loaded: 1 });
    const make = (): Promise<string> => assemble(llvm as Command, job, files, CLANG_SOURCES);
    if (job.purpose !== 'library') return send({ assembly: await make() });
    const inputs = JSON.stringify([manifest.version, stagesFor(job), CLANG_SOURCES]);
    const build = bytesToHex(sha256(new TextEncoder().encode(inputs)));
    send({ assembly: await keptOrMade(`${job.file} ${job.options.architecture} ${job.options.lanes}`, build, make) });
  } catch (error) {
    send({ problem: problemOf(error) });
  }
});
