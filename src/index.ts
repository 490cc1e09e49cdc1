import { checkedOptions, type RunScenarioOptions } from './runner/load/library-options.ts';
import { runFile } from './runner/load/load.ts';
import type { Result } from './runner/result.ts';

export { formatJson } from './report/json.ts';
export { formatProfile } from './report/profile.ts';
export { formatResult } from './report/text.ts';
export type { Port } from './rpc/host/port.ts';
export type { HandlerModule } from './rpc/host/recipe.ts';
export type { Result, Stats, Verdict } from './runner/result.ts';
export { InputError } from './support/errors.ts';
export type { Finding, FindingKind, Note } from './support/findings.ts';
export type { DeviceName } from './support/names.ts';
export type { SourceLocation } from './support/source.ts';
export type { ProfileLine } from './timing/profile.ts';
export type { RunScenarioOptions };

/** What `lanewise run` does for one file. Bad input throws an `InputError`. */
export async function runScenario(file: string, options: RunScenarioOptions = {}): Promise<Result> {
  return runFile(file, checkedOptions(options));
}
