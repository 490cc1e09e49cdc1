import { closest, distance } from 'fastest-levenshtein';

const MOST_LISTED = 16;

/** What to say after a name that is not among `known`: the nearest one, or else the choices. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'there are none';
  const folded = known.map((candidate) => candidate.toLowerCase());
  const typed = name.toLowerCase();
  const nearest = closest(typed, folded);
  if (distance(typed, nearest) <= Math.max(2, typed.length / 3)) {
    return `did you mean "${known[folded.indexOf(nearest)]}"?`;
  }
  const listed = known.slice(0, MOST_LISTED).join(', ');
  return known.length === 1
    ? `the only one is ${listed}`
    : `choose from ${listed}${known.length > MOST_LISTED ? ', ...' : ''}`;
}
