import type { Finding } from '../../support/findings.ts';
import type { ProfileLine } from '../../timing/profile.ts';
import type { Prepared } from '../prepare.ts';

/** The text of each file that the notes or the profile point into. */
export function sourcesOf(
  { source }: Prepared,
  findings: readonly Pick<Finding, 'notes'>[],
  profile: readonly ProfileLine[] = [],
): Record<string, string> {
  const frames = findings.flatMap(({ notes }) => notes.flatMap(({ stack = [] }) => stack));
  const files = new Set([...frames, ...profile].map(({ file }) => file));
  return Object.fromEntries([...files].map((file) => [file, source(file)]).filter(([, text]) => text !== undefined));
}
