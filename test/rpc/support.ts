import { join } from 'node:path';
import { prepareFile } from '../../src/runner/load/load.ts';
import { simulate } from '../../src/runner/runner.ts';
import { folderWith } from '../support/scenarios.ts';

export const HOSTS = ['simulated', 'workers'];

const INTRINSICS = 'addressOf, blockIdx, cast, kernel, privateArray, privateVariable, syncThreads, threadIdx';
const CLIENT = 'close, OPCODES, open, recv, recvAndSend, recvN, recvValue, recvWord, send, sendN, sendValue, sendWords';
const LIBRARY = `abort, clearerr, exit, fclose, feof, ferror, fflush, fgetc, fgets, fopen, fprintf, fputs, fread, free, fseek,
  ftell, fwrite, getchar, malloc, printf, putchar, puts, remove, rename, rpc_host_call, stderr, stdin, stdout, system, ungetc`;

/** A scenario whose kernel has this body, from line 2 of kernel.ts on. */
export function scenarioFor(body, keys = {}, files = {}) {
  const imports = `import { ${INTRINSICS} } from 'lanewise/device'; import { ${CLIENT}, ${LIBRARY} } from 'lanewise/rpc';`;
  const source = `${imports.replaceAll('\n', '')} export const k = kernel(() => {\n${body}\n});`;
  const { grid = 1, block = 1, ...rest } = keys;
  const scenario = JSON.stringify({ program: 'kernel.ts', launch: { kernel: 'k', grid, block }, ...rest });
  return join(folderWith({ ...files, 'kernel.ts': source, 'scenario.json': scenario }), 'scenario.json');
}

export async function runKernel(body, keys = {}, options = {}) {
  return simulate(await prepareFile(scenarioFor(body, keys), options), { timing: false });
}

export const textOf = ({ message, notes }) => [message, ...notes.map(({ text }) => text)].join('\n');
