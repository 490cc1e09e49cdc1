import { checkedOptions, type RunScenarioOptions } from './scenario/library-options.ts';
import { runFile } from './scenario/load.ts';
import type { Result } from './scenario/result.ts';

export { InputError, type SourceLocation } from './isa/source.ts';
export { formatJson } from './report/json.ts';
export { formatProfile } from './report/profile.ts';
export { formatResult } from './report/text.ts';
export type { Port } from './rpc/host/port.ts';
export type { HandlerModule } from './rpc/host/recipe.ts';
export type { Result, Stats, Verdict } from './scenario/result.ts';
export type { DeviceName } from './sim/devices.ts';
export type { Finding, FindingKind, Note } from './sim/findings.ts';
export type { ProfileLine } from './sim/timing/profile.ts';
export type { RunScenarioOptions };

/** What `lanewise run` does for one file. Bad input throws an `InputError`. */
export async function runScenario(file: string, options: RunScenarioOptions = {}): Promise<Result> {
  return runFile(file, checkedOptions(options));
}
