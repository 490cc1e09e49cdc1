import { inputsIn, inputValuesOf } from '../scenario/format/ranges.ts';
import { readsStaleValues } from '../support/schedule.ts';
import { reproducerOf } from './reproducer.ts';
import type { Failure } from './search-target.ts';
import type { Minimized } from './shrink/minimize.ts';
import type { Built } from './shrink/program.ts';
import { signatureOf } from './signature.ts';

/** @param signature picks the error that it is about. The other causes in the run are then left to their own failures. */
export function failureOf(
  { prepared, files }: Built,
  { schedule, result, isHarmOnly }: Minimized,
  signature?: string,
): Failure {
  const { sources } = result;
  const meant = result.findings.findIndex((finding) => signatureOf(finding) === signature);
  const findings = meant < 0 ? result.findings : [result.findings[meant]];
  return {
    verdict: meant < 0 ? result.verdict : findings[0].kind,
    findings,
    sources,
    reproducer: reproducerOf(prepared, schedule, files),
    inputs: inputValuesOf(inputsIn(prepared.scenario.written)),
    needsStaleValue: (readsStaleValues(schedule) && !isHarmOnly) || undefined,
  };
}
