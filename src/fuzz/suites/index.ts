import { KNOWN_BUGS } from '../../runner/runtimes/bugs.ts';
import { InputError } from '../../support/errors.ts';
import { suggest } from '../../support/suggest.ts';
import type { Suite } from './suite.ts';

/** A suite is loaded only when it is asked for. */
export const SUITES = {
  rpc: async () => (await import('./rpc/index.ts')).RPC_SUITE,
  openmp: async () => (await import('./openmp/index.ts')).OPENMP_SUITE,
  collectives: async () => (await import('./collectives/index.ts')).COLLECTIVES_SUITE,
} as const satisfies Record<string, () => Promise<Suite>>;

export type SuiteName = keyof typeof SUITES;

export function checkBug(suite: SuiteName, name: string | undefined): void {
  const bug = KNOWN_BUGS.find((known) => known.name === name);
  if (name === undefined || bug?.suite === suite) return;
  if (bug) throw new InputError(`${name} is a bug of the ${bug.suite} suite, not of ${suite}`);
  const names = KNOWN_BUGS.filter((known) => known.suite === suite).map((known) => known.name);
  throw new InputError(`unknown bug "${name}"; ${suggest(name, names)}`, undefined, '`lanewise bugs` lists them.');
}
