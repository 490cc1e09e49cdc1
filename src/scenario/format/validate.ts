import type * as z from 'zod';
import type { Path, Place } from './place.ts';

type Issue = z.core.$ZodIssue;

const NOUNS: Readonly<Record<string, string>> = {
  object: 'a mapping',
  record: 'a mapping',
  array: 'a list',
  string: 'text',
  number: 'a number',
};

/** Checks a value against a format and fills in defaults. The first mistake is thrown, with its line. */
export function check<Spec>(schema: z.ZodType<Spec>, value: unknown, place: Place, noun: string): Spec {
  const result = schema.safeParse(withoutEmptySections(value), { error: describeIssue });
  if (result.success) return result.data;
  const issue = causeOf(result.error.issues);
  const { path, message } = issue;
  if (issue.code === 'unrecognized_keys') throw place.at(...path, issue.keys[0]).error(message);
  if (valueAt(value, path) === undefined) throw place.at(...path).error(`${pathText(path)} is missing`);
  throw place.at(...path).error(path.length > 0 ? `${pathText(path)}: ${message}` : `this is not ${noun}: ${message}`);
}

/** A section whose entries are all commented out reads as null. */
function withoutEmptySections(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, section]) => [key, section ?? undefined]));
}

/** A misspelt key also leaves the right one missing, so it comes first. */
function causeOf(issues: readonly Issue[]): Issue {
  const causes = issues.map(innermost);
  return causes.find(({ code }) => code === 'unrecognized_keys') ?? causes[0];
}

/** Of a value's possible forms, the one that it was meant as is the one that it has the outer shape of. */
function innermost(issue: Issue): Issue {
  if (issue.code === 'invalid_key') return { ...issue, message: issue.issues[0].message };
  if (issue.code !== 'invalid_union') return issue;
  const meant = issue.errors.map(causeOf).find(({ code, path }) => path.length > 0 || !isWrongShape(code));
  return meant ? { ...meant, path: [...issue.path, ...meant.path] } : issue;
}

const isWrongShape = (code: Issue['code']): boolean => code === 'invalid_type' || code === 'invalid_union';

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') {
    return `expected ${NOUNS[issue.expected] ?? issue.expected}, found ${describeValue(issue.input)}`;
  }
  if (issue.code === 'invalid_value') return `expected one of ${issue.values.join(', ')}`;
  if (issue.code !== 'too_small') return undefined;
  return issue.origin === 'number' ? `expected at least ${issue.minimum}` : 'it is empty';
}

function describeValue(value: unknown): string {
  if (value === null) return 'nothing';
  if (typeof value === 'object') return Array.isArray(value) ? NOUNS.array : NOUNS.object;
  return typeof value === 'string' ? `"${value.slice(0, 40)}"` : String(value);
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((parent, key) => (typeof parent === 'object' && parent ? Reflect.get(parent, key) : null), value);
}

function pathText(path: Path): string {
  const text = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  return text.replace(/^\./, '');
}
