import { expect, test } from 'vitest';
import { readCase, runPtx } from './support.ts';

/** docs/ptx.md lists these among its limits. */
const KNOWN_TO_DIFFER = [/^mul\.rn\.ftz\.f32/, /^max\.xorsign\.abs\.f16/];

const FRAME = readCase('form.ptx');
const FORMS = [...readCase('forms.txt').matchAll(/^(\S+) (\S+) (.*)$/gm)].map(([, hash, table, code]) => ({
  hash,
  table,
  code,
}));

function fnv1a(words) {
  const bytes = new Uint8Array(Uint32Array.from(words).buffer);
  const hash = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

test('each form of an instruction gives what a real GPU gave, on every pair of edge values', () => {
  const differing = FORMS.filter(({ hash, table, code }) => {
    const text = FRAME.replace('$TABLE', table).replace('$CODE', code);
    const { verdict, out } = runPtx(text, { grid: 4, block: 256, words: 4096 });
    return verdict !== 'ok' || fnv1a(out) !== hash;
  });
  expect(FORMS.length).toBeGreaterThan(600);
  expect(differing).toEqual(FORMS.filter(({ code }) => KNOWN_TO_DIFFER.some((pattern) => pattern.test(code))));
});
