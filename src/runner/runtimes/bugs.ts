import { COLLECTIVE_BUGS } from '../../collectives/bugs/catalogue.ts';
import type { Override } from '../../frontend/typescript/index.ts';
import { OPENMP_BUGS } from '../../openmp/bugs.ts';
import { RPC_BUGS } from '../../rpc/bugs/catalogue.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { DeviceOverride, KnownBug } from '../../support/known-bug.ts';
import { suggest } from '../../support/suggest.ts';
import { RUNTIME_ROOT } from './runtime.ts';

/** Each suite's list is plain data, and imports none of its runtime. */
export const KNOWN_BUGS: readonly KnownBug[] = [...RPC_BUGS, ...OPENMP_BUGS, ...COLLECTIVE_BUGS];

export function bugsOf({ spec, place }: Scenario): KnownBug[] {
  const names = KNOWN_BUGS.map(({ name }) => name);
  for (const [index, name] of spec.bugs.entries()) {
    if (!names.includes(name)) throw place.at('bugs', index).error(`unknown bug "${name}"; ${suggest(name, names)}`);
  }
  return KNOWN_BUGS.filter(({ name }) => spec.bugs.includes(name));
}

export function overridesOf(override: DeviceOverride | undefined): Override[] {
  return (
    override?.targets.map((target) => ({ target: RUNTIME_ROOT + target, file: RUNTIME_ROOT + override.file })) ?? []
  );
}

/** For a program that does not use the suite's runtime, where such a bug would do nothing. */
export function refuseBugsOf(suite: KnownBug['suite'], scenario: Scenario): void {
  const bug = bugsOf(scenario).find((candidate) => candidate.suite === suite);
  if (!bug) return;
  const place = scenario.place.at('bugs', scenario.spec.bugs.indexOf(bug.name));
  throw place.error(`${bug.name} is a bug of the ${suite} runtime, which this program does not use`);
}
