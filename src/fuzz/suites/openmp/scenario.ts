import { expectedOf } from './model.ts';
import type { Nest } from './nest.ts';

/** A scenario's text for a nest whose source is in the file `program`. */
export function scenarioOf(nest: Nest, program: string): string {
  const { base, lanes, teams, threads } = nest;
  const words = (length: number): object => ({ type: 'u32', length });
  return JSON.stringify({
    program,
    device: { base, lanes },
    buffers: { seen: words(teams * threads), totals: words(2), paths: words(2) },
    launch: [{ kernel: 'nest', grid: teams, block: threads, args: ['seen', 'totals', 'paths'] }],
    expect: { buffers: expectedOf(nest) },
  });
}
