import type { Suppression, SuppressionSpec } from '../../scenario/format/suppressions.ts';
import { type Finding, locationsOf } from '../../support/findings.ts';
import type { SourceLocation } from '../../support/source.ts';
import type { Result } from '../result.ts';

/** Each `*` takes as little as it can, which needs no backtracking. */
function fits(pattern: string, name: string): boolean {
  const [head, ...parts] = pattern.split('*');
  const tail = parts.pop();
  if (tail === undefined) return pattern === name;
  let position = name.startsWith(head) ? head.length : Infinity;
  for (const part of parts)
    position = name.includes(part, position) ? name.indexOf(part, position) + part.length : Infinity;
  return position <= name.length - tail.length && name.endsWith(tail);
}

/** A name also fits without its namespaces, its template arguments and its parameters. */
function fitsName(pattern: string, name: string | undefined): boolean {
  // A search asks this of every call in every finding of every run, and nearly always in vain.
  const star = pattern.indexOf('*');
  if (!name?.includes(star < 0 ? pattern : pattern.slice(0, star))) return false;
  const plain = name.replace(/(?<=\w)[<(].*/, '');
  return [name, plain].some((one) => fits(pattern, one) || fits(`*::${pattern}`, one));
}

const fitsFile = (pattern: string, file: string): boolean =>
  fits(`*/${pattern.replace(/^\.?\//, '')}`, `/${file.replaceAll('\\', '/')}`);

/** The function and the file must be those of one call in one of the finding's stacks. */
export function isSuppressedBy(suppression: SuppressionSpec, { kind, notes }: Finding): boolean {
  const { function: fn, file, variable } = suppression;
  if (kind !== suppression.kind) return false;
  if (variable !== undefined && !notes.some(({ memory }) => fitsName(variable, memory?.name))) return false;
  if (fn === undefined && file === undefined) return true;
  return notes.some(({ stack = [], threads }) =>
    stack.some(
      (frame) =>
        (file === undefined || fitsFile(file, frame.file)) &&
        (fn === undefined || fitsName(fn, frame.function ?? threads?.kernel)),
    ),
  );
}

export function suppress(
  all: readonly Finding[],
  suppressions: readonly Suppression[],
): Pick<Result, 'findings' | 'suppressed' | 'unusedSuppressions'> {
  const matches = all.map((finding) => ({ finding, by: suppressions.filter((one) => isSuppressedBy(one, finding)) }));
  return {
    findings: matches.filter(({ by }) => by.length === 0).map(({ finding }) => finding),
    suppressed: matches.flatMap(({ finding, by: [suppression] }) => (suppression ? { finding, suppression } : [])),
    unusedSuppressions: suppressions.filter((one) => !matches.some(({ by }) => by.includes(one))),
  };
}

/**
 * After some faults anything can happen. An entry that says so also takes the errors that follow the one it has matched.
 * @param inOrder has the run's findings, with causes first.
 */
export function withoutConsequences(
  sorted: ReturnType<typeof suppress>,
  inOrder: readonly Finding[],
): ReturnType<typeof suppress> {
  const isError = ({ severity }: Finding): boolean => severity === 'error';
  const cause = sorted.suppressed.find(
    ({ finding, suppression: { consequences } }) =>
      isError(finding) && (consequences === 'after-write' ? finding.followsWrite : consequences),
  );
  if (!cause) return sorted;
  const earlier = inOrder.slice(0, Math.max(0, inOrder.indexOf(cause.finding)));
  const follows = (finding: Finding): boolean => isError(finding) && !earlier.includes(finding);
  const followers = sorted.findings.filter(follows).map((finding) => ({ finding, suppression: cause.suppression }));
  const findings = sorted.findings.filter((finding) => !follows(finding));
  return { ...sorted, findings, suppressed: [...sorted.suppressed, ...followers] };
}

/** The rest of the program never ran, so the run cannot be `ok`. */
export function endedBySuppressed({ finding, suppression }: Result['suppressed'][number]): Finding {
  return {
    kind: 'inconclusive',
    severity: 'error',
    message: `A suppressed ${finding.kind} error cut the run short, so what follows it was not checked.`,
    notes: [
      { text: finding.message, stack: finding.notes[0]?.stack },
      { text: 'It is suppressed here.', stack: [suppression.location] },
    ],
  };
}

/** The narrowest entry that covers a finding. `nameOf` gives the path of a file as the entry should have it. */
export function suppressionFor(finding: Finding, nameOf: (file: string) => string): Omit<SuppressionSpec, 'reason'> {
  const frame: SourceLocation | undefined = locationsOf(finding)[0];
  return {
    kind: finding.kind as SuppressionSpec['kind'],
    function: frame?.function,
    file: frame && nameOf(frame.file),
    variable: finding.notes.find(({ memory }) => memory)?.memory?.name,
  };
}
