import { type Finding, type FindingKind, locationsOf } from '../support/findings.ts';

/** These follow from any error before them. */
const SYMPTOMS: readonly FindingKind[] = ['deadlock', 'wrong-result', 'inconclusive'];

/** Equal for findings that one fault gives under different schedules: the kind, and the line or, for a race, both lines. */
export function signatureOf(finding: Finding): string {
  const { kind, notes, message } = finding;
  const guilty = kind === 'race' ? notes.filter(({ access }) => access).slice(0, 2) : notes.slice(0, 1);
  const places = guilty.flatMap((note) => locationsOf({ notes: [note] }).slice(0, 1));
  if (kind === 'wrong-result' || kind === 'inconclusive' || places.some(({ line }) => line > 0)) {
    return `${kind} ${places.map(({ file, line }) => `${file}:${line}`).sort()}`;
  }
  return `${kind} ${message.replace(/\d+/g, '')}`;
}

/** The errors of a run that are failures in their own right. */
export const causesIn = (findings: readonly Finding[]): Finding[] =>
  findings.filter(({ severity, kind }, index) => severity === 'error' && (index === 0 || !SYMPTOMS.includes(kind)));
