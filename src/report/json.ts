import type { Result } from '../runner/result.ts';
import { type Finding, locationsOf } from '../support/findings.ts';
import { printable } from './terminal.ts';

/** A finding as `--json` gives it. */
export function findingJson(finding: Finding): object {
  const { kind, severity, message } = finding;
  return { kind, severity, message, ...evidenceJson(finding) };
}

export function evidenceJson(finding: Pick<Finding, 'notes' | 'hint'>): object {
  const locations = locationsOf(finding).map(({ file, line }) => ({ file, line }));
  const notes = finding.notes.map(({ text, stack = [], ...facts }) => ({
    text,
    stack: stack.map(({ file, line, column, function: fn, library }) => ({
      file,
      line,
      column,
      function: fn,
      library,
    })),
    ...facts,
  }));
  return { locations, notes, hint: finding.hint };
}

export function formatJson(result: Result, withProfile = false): string {
  const { scenario, device, seed, verdict, expectedVerdict, passed, unmet, unchecked, stdout, exit, stats } = result;
  const findings = result.findings.map(findingJson);
  return jsonLine({
    scenario,
    device,
    seed,
    verdict,
    expectedVerdict,
    passed,
    findings,
    suppressed: result.suppressed.map(({ finding, suppression }) => ({ ...findingJson(finding), suppression })),
    unusedSuppressions: result.unusedSuppressions,
    unmet,
    unchecked,
    ignored: result.ignored,
    stdout,
    stderr: result.stderr,
    exit,
    outputFolder: result.outputFolder,
    stats,
    profile: withProfile ? result.profile : undefined,
  });
}

/** JSON lets some control characters through. Escaped, they read back the same. */
export function jsonLine(value: object): string {
  return `${printable(JSON.stringify(value))}\n`;
}
