// Edits a scenario in place, so that its comments and its layout stay as their author left them.
import { isMap, isNode, isScalar, type Pair, parseDocument, type Range, stringify, visit } from 'yaml';

/** Writes a scenario that has one key. */
type Format = (scenario: Record<string, unknown>) => string;

const onOneLine: Format = (scenario) =>
  Object.entries(scenario)
    .map(([key, value]) => `${key}: ${stringify(value, { collectionStyle: 'flow', lineWidth: 0 })}`)
    .join('');

const spliced = (text: string, start: number, end: number, insert: string): string =>
  text.slice(0, start) + insert + text.slice(end);

const asJson = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? String(part) : part));

/** The scenario as a value, or nothing if it is not a mapping. */
export function valuesOf(text: string): Record<string, unknown> | undefined {
  const document = parseDocument(text);
  try {
    return document.errors.length === 0 && isMap(document.contents) ? document.toJS() : undefined;
  } catch {
    // An alias may have no anchor.
    return undefined;
  }
}

/** Sets keys at the top level, or removes those that are undefined. One that already has the value is left alone. */
export function withKeys(original: string, keys: Readonly<Record<string, unknown>>, format = onOneLine): string {
  let text = original;
  for (const [key, value] of Object.entries(keys)) {
    const [values, { contents }] = [valuesOf(text), parseDocument(text)];
    if (!values || !isMap(contents) || asJson(values[key]) === asJson(value)) continue;
    const pair = contents.items.find((item) => isScalar(item.key) && item.key.value === key);
    const [start, end] = contents.range;
    if (contents.flow) text = inFlow(text, end - 1, pair, key, value);
    else text = inBlock(text, start, end, pair, value === undefined ? '' : format({ [key]: value }));
  }
  return text;
}

function rangeOf({ key, value }: Pair): [number, number] {
  const [first, last] = [key, isNode(value) ? value : key].map((node) => (node as { range: Range }).range);
  return [first[0], last[1]];
}

function inBlock(text: string, first: number, last: number, pair: Pair | undefined, lines: string): string {
  const indent = text.slice(text.lastIndexOf('\n', first) + 1, first).replace(/[^ ]/g, '');
  const entry = lines.trimEnd().replaceAll('\n', `\n${indent}`);
  if (!pair) {
    // A comment may follow the last value on its line.
    const end = text.slice(0, last).trimEnd().length;
    const at = end + text.slice(end).search(/\r?\n|$/);
    return spliced(text, at, at, `\n${indent}${entry}`);
  }
  const [start, end] = rangeOf(pair);
  const stop = text.slice(0, end).trimEnd().length;
  if (entry) return spliced(text, start, stop, entry);
  return spliced(text, start - indent.length, stop + (/^ *\r?\n/.exec(text.slice(stop))?.[0].length ?? 0), '');
}

/** JSON is valid in a mapping with braces, and keeps a .json file what it is. */
function inFlow(text: string, brace: number, pair: Pair | undefined, key: string, value: unknown): string {
  const entry = value === undefined ? '' : `${asJson(key)}: ${asJson(value)}`;
  if (pair) {
    const [start, end] = rangeOf(pair);
    if (entry) return spliced(text, start, end, entry);
    const comma = /^\s*, */.exec(text.slice(end))?.[0];
    return comma
      ? spliced(text, start, end + comma.length, '')
      : text.slice(0, start).replace(/,\s*$/, '') + text.slice(end);
  }
  const { contents } = parseDocument(text);
  const final = isMap(contents) ? contents.items.at(-1) : undefined;
  return final ? spliced(text, rangeOf(final)[1], rangeOf(final)[1], `, ${entry}`) : spliced(text, brace, brace, entry);
}

/** Wherever the scenario names a file, it names the other instead. */
export function withFileRenamed(text: string, from: string, to: string): string {
  const ranges: Range[] = [];
  visit(parseDocument(text), {
    Scalar(_, { value, range }) {
      if (range && (value === from || value === `./${from}`)) ranges.unshift(range);
    },
  });
  const spelled = (start: number): string => (text[start] === '"' ? asJson(to) : stringify(to).trim());
  return ranges.reduce((edited, [start, end]) => spliced(edited, start, end, spelled(start)), text);
}
