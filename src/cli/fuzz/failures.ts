import type { FuzzResult } from '../../fuzz/result.ts';
import type { FailureReport, FuzzReport } from '../../report/fuzz.ts';
import type { SarifCase } from '../../report/sarif.ts';
import { type SaveOptions, type Subject, saveReproducer } from '../reproducer.ts';

/** Writes a search's reproducers, and gives its result with their paths in their place. */
export async function withSavedReproducers(
  { reproducer, failures, ...result }: FuzzResult,
  subject: Subject,
  options: SaveOptions,
): Promise<Omit<FuzzReport, 'seed' | 'ignored'>> {
  const saved: FailureReport[] = [];
  for (const failure of failures ?? []) {
    saved.push({
      ...failure,
      reproducer: undefined,
      ...(await saveReproducer(failure.reproducer, failure.verdict, subject, options)),
    });
  }
  if (saved.length > 0) return { ...result, reproducer: saved[0].reproducer, replay: saved[0].replay, failures: saved };
  return { ...result, ...(reproducer && (await saveReproducer(reproducer, result.verdict, subject, options))) };
}

/** One for each failure, so that each finding names its own reproducer. */
export function sarifCasesOf(report: FuzzReport, scenario: string): SarifCase[] {
  const { failures = [report], device, seed, suppressed } = report;
  return failures.map(({ verdict, findings, reproducer }, index) => ({
    ...{ scenario, device, seed, verdict, findings, reproducer },
    passed: verdict === 'ok',
    suppressed: index === 0 ? suppressed : [],
  }));
}
