/** Later versions have these on by default, or ignore them. Node 20 has 11.3. */
const NEEDS_FLAGS = '11.3.';

const enabled = new Set<string>();

/** It is put off until generated code needs it, since changing a flag makes Node drop its own cached code. */
export function enableFeature(name: 'relaxed-simd' | 'branch-hinting'): void {
  if (enabled.has(name) || !globalThis.process?.versions.v8.startsWith(NEEDS_FLAGS)) return;
  enabled.add(name);
  process.getBuiltinModule?.('node:v8').setFlagsFromString(`--experimental-wasm-${name}`);
}
