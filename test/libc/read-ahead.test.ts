import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MountedFolder } from '../../src/libc/io/folder.ts';

test('short reads of a real file see what another stream has written or cut off since', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'data');
  writeFileSync(
    path,
    Uint8Array.from({ length: 10_000 }, (_, i) => i % 251),
  );
  const open = (mode) => new MountedFolder(folder).open(path, { reads: true, ...mode });
  const [reader, writer] = [open({}), open({ writes: true })];
  const read = (position, length) => [...reader.read(position, length)];

  expect([read(0, 2), read(4095, 2), read(9999, 5), read(3, 1)]).toEqual([[0, 1], [79, 80], [210], [3]]);
  writer.write(4, Uint8Array.of(99));
  expect(read(4, 1)).toEqual([99]);
  const truncated = open({ writes: true, truncates: true });
  expect(read(5, 1)).toEqual([]);
  for (const file of [reader, writer, truncated]) file.close();
});
