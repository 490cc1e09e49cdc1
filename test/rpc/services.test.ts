import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { locationsOf } from '../../src/support/findings.ts';
import { folderWith, refusalOf } from '../support/scenarios.ts';
import { HOSTS, runKernel, scenarioFor } from './support.ts';

const FILES = String.raw`
  const text = privateArray<u8>(16);
  const file = fopen('./log', 'w+');
  printf('%d %d %d\n', i32(fwrite('one\ntwo', 1, 7, file)), fprintf(file, '%s', '!'), i32(ftell(file)));
  fseek(file, -4, 2);
  printf('%c', fgetc(file));
  ungetc(84, file);
  printf('%s %d', fgets(text, 16, file), feof(file));
  printf(' %d', fgetc(file));
  clearerr(file);
  printf(' %d %d %d\n', feof(file), fflush(file), fclose(file));
  printf('%d %d %d %d\n', rename('log', 'kept'), i32(fopen('log', 'r')), remove('kept'), remove('kept'));
  const seed = fopen('seed', 'r');
  printf('%d %d %d %.3s\n', fputs('x', seed), ferror(seed), i32(fread(text, 2, 8, seed)), text);
  printf('%s|', fgets(text, 3, stdin));
  printf('%s', fgets(text, 16, stdin));
  putchar(getchar());
  printf('%d %d\n', getchar(), puts(''));
  fputs('to ', stderr);
  fprintf(stderr, 'err%cr', 111);`;

test.each(HOSTS)('streams behave as in C with the %s host', async (host) => {
  const keys = { stdin: 'line\nz', files: { seed: 'abcde' } };
  expect(await runScenario(scenarioFor(FILES, keys), { host })).toMatchObject({
    verdict: 'ok',
    stdout: '7 1 8\ntTwo! 1 -1 0 0 0\n0 0 0 -1\n-1 1 2 abc\nli|ne\nz\n-1 0\n',
    stderr: 'to error',
  });
});

test('lanes print in order, each with its own format and strings, and share stdin by whole lines', async () => {
  const body = String.raw`
    const line = privateArray<u8>(400);
    fgets(line, 400, stdin);
    const format = threadIdx.x === 1 ? cast<Ptr<u8>>('none\n') : cast<Ptr<u8>>('%s%s');
    printf(format, '>', line);`;
  const long = `${'x'.repeat(300)}\n`;
  const { stdout } = await runKernel(body, { block: 3, device: 'mi250', stdin: `a\nb\n${long}` });
  expect(stdout).toBe(`>a\nnone\n>${long}`);
});

test('a precision lets %s print an array that has no terminator', async () => {
  expect(await runKernel("printf('%.2s', privateArray<u8>([104, 105]));")).toMatchObject({
    verdict: 'ok',
    stdout: 'hi',
  });
  expect((await runKernel("printf('%s', privateArray<u8>([104, 105]));")).verdict).toBe('out-of-bounds');
});

test.each(HOSTS)('the heap is checked like any other memory with the %s host', async (host) => {
  const body = 'const block = cast<Ptr<u32>>(malloc(8)); block[1] = 1;\nfree(block);\nblock[0] = 2;';
  const { verdict, findings } = await runScenario(scenarioFor(body), { host });
  expect([verdict, locationsOf(findings[0]).map(({ line }) => line)]).toEqual(['out-of-bounds', [4, 3, 2]]);
});

test('a double free is a finding, and an impossible malloc gives null', async () => {
  expect((await runKernel('const block = malloc(8); free(block); free(block);')).findings[0].message).toContain(
    'twice',
  );
  expect((await runKernel("printf('%p', malloc(u64(1) << 50)); free(null);")).stdout).toBe('(nil)');
});

test.each(HOSTS)("exit ends every warp with the lowest lane's status with the %s host", async (host) => {
  const body = "if (blockIdx.x === 0) for (;;) {} puts('bye'); exit(threadIdx.x - 3);";
  const result = await runScenario(scenarioFor(body, { grid: 2, block: 2, device: 'mi250' }), { host });
  expect(result).toMatchObject({ verdict: 'wrong-result', exit: -3, stdout: 'bye\nbye\n' });
});

test('abort is a trap at its line, and system is refused', async () => {
  const { verdict, findings, stdout } = await runKernel("printf('%d', system('true'));\nabort();");
  expect([verdict, stdout, findings.map((finding) => locationsOf(finding)[0].line)]).toEqual(['trap', '-1', [3, 2]]);
  expect(findings[1].message).toContain('system("true") is refused');
});

test('the real disk is reached only under the folder that is allowed', async () => {
  const root = folderWith({ 'open/in.txt': 'I', 'open-not/secret': 'S', secret: 'S' });
  mkdirSync(join(root, 'open/inner'));
  symlinkSync(join(root, 'secret'), join(root, 'open/link'));
  symlinkSync(join(root, 'absent'), join(root, 'open/dangling'));
  symlinkSync(root, join(root, 'open/up'));
  const path = (name) => JSON.stringify(`${root}/${name}`);
  const reads = [
    'open/in.txt',
    'open/inner/../in.txt',
    'secret',
    'open-not/secret',
    'open/../secret',
    'open/link',
    'open/up/secret',
    'open/inner',
  ];
  const body = `
    for (const name of [${reads.map(path)}]) printf('%d ', fgetc(fopen(name, 'r')));
    for (const name of [${['open/out', 'outside', 'open/dangling', 'open/link'].map(path)}]) fputs('W', fopen(name, 'w'));
    remove(${path('secret')}); remove(${path('open/up/secret')}); rename(${path('open/in.txt')}, ${path('moved')});`;
  expect((await runKernel(body)).stdout).toBe('-1 '.repeat(8));
  expect(existsSync(join(root, 'open/out'))).toBe(false);
  expect((await runKernel(body, {}, { allowDir: join(root, 'open') })).stdout).toBe(`73 73 ${'-1 '.repeat(6)}`);
  expect(['open/out', 'secret', 'open/in.txt'].map((name) => readFileSync(join(root, name), 'utf8'))).toEqual([
    'W',
    'S',
    'I',
  ]);
  expect(['outside', 'absent', 'moved'].filter((name) => existsSync(join(root, name)))).toEqual([]);
  expect(await refusalOf(() => runKernel(body, {}, { allowDir: join(root, 'secret') }))).toContain('not a folder');
});
