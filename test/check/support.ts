import { runKernel } from '../support/machine.ts';
import { runText } from '../support/scenarios.ts';

/** "race", "warning race" or "ok", and the same for any further findings. */
export const summary = (findings) =>
  findings.map(({ severity, kind }) => (severity === 'warning' ? `warning ${kind}` : kind)).join(', ') || 'ok';

const PRELUDE = 'const ALL: u64 = 0xffffffff; const s = sharedArray<u32>(256);';

/** Runs a kernel's body under the checks. It has a shared array `s` and the mask `ALL`. */
export function checked(body, options = {}) {
  const result = runKernel(body, { checks: 'all', ...options, helpers: PRELUDE + (options.helpers ?? '') });
  return { ...result, summary: summary(result.findings) };
}

/** Compiles a kernel `k(int *out, int *in)`. The second buffer holds 0, 1, 2 and so on. */
export async function compiled(source, { name = 'k.cu', flags = '-O2', grid = 1, block = 32, ...options } = {}) {
  const scenario = `
    program: ${name}
    flags: [${flags}]
    buffers: { out: { type: i32, length: 1024 }, in: { type: i32, length: 1024, fill: iota } }
    launch: { kernel: k, grid: ${grid}, block: ${block}, args: [out, in] }`;
  const result = await runText(scenario, { [name]: source }, { timing: false, ...options });
  return summary(result.findings);
}
