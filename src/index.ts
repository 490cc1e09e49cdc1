import { type PrepareOptions, prepareFile } from './scenario/load.ts';
import type { RunOptions } from './scenario/options.ts';
import type { Result } from './scenario/result.ts';
import { Run } from './scenario/run.ts';

export { InputError, type SourceLocation } from './isa/source.ts';
export { formatJson } from './report/json.ts';
export { formatProfile } from './report/profile.ts';
export { formatResult } from './report/text.ts';
export type { Port } from './rpc/host/port.ts';
export type { HandlerModule } from './rpc/host/recipe.ts';
export type { Recording } from './scenario/recording/recording.ts';
export type { Result, Stats, Verdict } from './scenario/result.ts';
export type { DeviceName } from './sim/devices.ts';
export type { Finding, FindingKind, Note } from './sim/findings.ts';
export type { ProfileLine } from './sim/timing/profile.ts';

export interface RunScenarioOptions extends PrepareOptions, Partial<Omit<RunOptions, 'scheduler'>> {}

/** What `lanewise run` does for one file. Bad input throws an `InputError`. */
export async function runScenario(file: string, options: RunScenarioOptions = {}): Promise<Result> {
  const run = new Run(await prepareFile(file, options), options);
  return run.complete().finally(() => run.dispose());
}
