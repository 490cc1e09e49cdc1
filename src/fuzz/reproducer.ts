import { Document, isCollection, isMap, isPair, isScalar, isSeq, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Prepared } from '../runner/prepare.ts';
import { writeSchedule } from '../scenario/format/schedule.ts';
import { isWholeProgram } from '../scenario/scenario.ts';
import { DEVICES } from '../sim/index.ts';
import type { DeviceName } from '../support/names.ts';
import type { Schedule } from '../support/schedule.ts';

const SHORT_LIST = 8;

/** A scenario that replays a failure. It expects `ok`, so it fails until the bug is fixed and then passes. */
export interface Reproducer {
  /** As a scenario file has it. */
  readonly scenario: Readonly<Record<string, unknown>>;
  /** The sources of a generated program, by the names that the scenario gives them. */
  readonly files: Readonly<Record<string, string>>;
}

export function reproducerOf({ scenario, device }: Prepared, schedule: Schedule, files = {}): Reproducer {
  const { verdict, findings, stats, ...results } = (scenario.written.expect ?? {}) as Record<string, unknown>;
  const base = DEVICES[device.name as DeviceName];
  const overrides = Object.entries(device).filter(([key, value]) => Reflect.get(base, key) !== value);
  const { devices, moduleLoading } = scenario.spec;
  const read = [...(scenario.filesRead ?? [])].map(([path, file]) => [path, { file }]);
  const suppressions = scenario.suppressions.map(({ location: _, ...entry }) => entry);
  const written = {
    ...scenario.written,
    device: overrides.length > 0 ? { base: device.name, ...Object.fromEntries(overrides) } : device.name,
    ...(devices > 1 && { devices }),
    ...(isWholeProgram(scenario) && { moduleLoading }),
    ...(read.length > 0 && { files: { ...Object.fromEntries(read), ...(scenario.written.files as object) } }),
    suppressions: suppressions.length > 0 ? suppressions : undefined,
    expect: { verdict: 'ok', ...results },
    schedule: writeSchedule(schedule),
  };
  return { scenario: written, files };
}

/** A line holds a list of numbers or names, or a buffer, a launch or a turn that has no long list in it. */
function fitsOneLine(node: YAMLMap | YAMLSeq, depth: number): boolean {
  const values = node.items.map((item) => (isPair(item) ? item.value : item));
  if (values.every(isScalar)) return isSeq(node) || depth > 1;
  const isShortList = (value: unknown): boolean => isSeq(value) && value.items.length <= SHORT_LIST;
  return depth > 1 && isMap(node) && values.every((value) => isScalar(value) || isShortList(value));
}

export function formatScenario(scenario: Reproducer['scenario']): string {
  const document = new Document(scenario, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, ancestors) {
      node.flow = fitsOneLine(node, ancestors.filter(isCollection).length);
    },
  });
  return document.toString({ lineWidth: 0 });
}
