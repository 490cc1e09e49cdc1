import type { Finding, Note } from '../support/findings.ts';
import { NO_STATS, type Result } from './result.ts';

/** The time is in seconds. */
export type InterruptCause = { readonly timeout: number } | { readonly signal: string };

/** A run that is cut short proves nothing, so this is never a deadlock. */
export function interruption(cause: InterruptCause, notes: readonly Note[]): Finding {
  const what =
    'timeout' in cause
      ? `has not ended after ${cause.timeout} s`
      : `was stopped by ${cause.signal === 'SIGINT' ? 'Ctrl-C' : cause.signal}`;
  const hint = 'timeout' in cause ? 'If it is only long, raise --timeout.' : undefined;
  return { kind: 'inconclusive', severity: 'error', message: `The run ${what}, and no hang was proved.`, notes, hint };
}

/** Stands in for the snapshot of a run that has never paused. */
export function unstarted(scenario: string, device: string, seed: number): Result {
  return {
    ...{ scenario, device, seed, verdict: 'inconclusive', expectedVerdict: 'ok', passed: false },
    ...{ findings: [interruption({ timeout: 0 }, [])], suppressed: [], unusedSuppressions: [] },
    ...{ unmet: [], unchecked: [], ignored: [], stdout: '', stderr: '', exit: 0 },
    ...{ stats: NO_STATS, profile: [], sources: {} },
  };
}

/** The report of a run that did not stop when it was asked to, from its latest snapshot. */
export function cutOff(snapshot: Result, cause: InterruptCause, hasStarted: boolean): Result {
  const text = hasStarted
    ? 'It was in the middle of one long turn or proof, so this report is of its last pause.'
    : 'The program was still being compiled.';
  const last = snapshot.findings.findLast(({ kind }) => kind === 'inconclusive');
  const findings = snapshot.findings.map((one) => (one === last ? interruption(cause, [{ text }, ...one.notes]) : one));
  return { ...snapshot, findings };
}
