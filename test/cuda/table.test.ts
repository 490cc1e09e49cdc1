import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FOLDER, generatedHeaders } from '../../scripts/api/headers.ts';
import { CUDA } from '../../src/cuda/api/index.ts';
import { arrayOf, CHAR, DOUBLE, decodeValue, encodeValue, INT, struct } from '../../src/cuda/table/c-types.ts';

const withoutLayout = (text) => text.replace(/\\\n|\s+/g, '');

test.each(Object.entries(generatedHeaders()))('%s is current (if not, run scripts/generate-api.ts)', (name, text) => {
  expect(withoutLayout(readFileSync(new URL(name, FOLDER), 'utf8')) === withoutLayout(text)).toBe(true);
});

test('a struct is laid out as C lays it out', () => {
  const type = struct('example', { tag: CHAR, value: DOUBLE, counts: arrayOf(INT, 3) });
  const bytes = encodeValue(type, { value: 1.5, counts: [7, -1] });
  expect([bytes.length, new DataView(bytes.buffer).getInt32(20, true)]).toEqual([32, -1]);
  expect(decodeValue(type, bytes)).toEqual({ tag: 0, value: 1.5, counts: [7, -1, 0] });
});

test('a small struct goes in registers and a large one in memory, as on x86-64', () => {
  expect(CUDA.hipLaunchKernel.parameters.slice(1, 5)).toEqual(['size', 'unsigned', 'size', 'unsigned']);
  expect(CUDA.cudaMemset3D.parameters).toEqual(['pointer', 'int', 'pointer']);
});
