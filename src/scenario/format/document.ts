import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
  type YAMLMap,
} from 'yaml';
import { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';
import { type Path, Place } from './place.ts';

const MAX_DEPTH = 64;
const MAX_ALIASES = 10_000;
const MAX_REPEATED_CHARACTERS = 2_000_000;

/** Where the parser's own words would not tell a user what to change. */
const YAML_MESSAGES: Readonly<Record<string, string>> = {
  MULTIPLE_DOCS: 'a file holds one scenario, and a second document starts here',
  MULTILINE_IMPLICIT_KEY: 'expected `key: value` here, with an ordinary space after the colon',
  BLOCK_AS_IMPLICIT_KEY:
    "a key starts inside this value; put text with a colon in quotes, or check the next line's indent",
  RESOURCE_EXHAUSTION: `values nest more than ${MAX_DEPTH} deep`,
};

/** What these hold is text, however much it looks like a number. */
const TEXT_PATHS = [['about'], ['argv0'], ['argv'], ['stdin'], ['files'], ['expect', 'stdout']];

type Locator = (offset?: number) => SourceLocation;

/** Reads YAML or JSON. An integer that a double cannot hold comes back as a bigint. */
export function readDocument(text: string, file: string): { value: unknown; place: Place } {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), {
    lineCounter,
    intAsBigInt: true,
    merge: true,
    prettyErrors: false,
    stringKeys: true,
    // The parser's own check takes quadratic time.
    uniqueKeys: false,
  });
  const locate: Locator = (offset = 0) => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
  for (const { code, message, pos } of [...document.errors, ...document.warnings]) {
    throw foreignLine(text, file) ?? new InputError(`bad YAML: ${YAML_MESSAGES[code] ?? message}`, locate(pos[0]));
  }
  keepSpellings(document);
  normalise(document, locate);
  const place = new Place((path) => locate(offsetOf(document, path)));
  try {
    return { value: document.toJS({ maxAliasCount: -1 }), place };
  } catch (error) {
    throw place.error(`bad YAML: ${(error as Error).message}`);
  }
}

/** What comes along with pasted text. The parser stumbles only later, and on something else. */
function foreignLine(text: string, file: string): InputError | undefined {
  const lines = text.split(/\r\n?|\n/);
  const index = lines.findIndex((line) => /^(```|\s*\/\/ )/.test(line));
  if (index < 0) return undefined;
  const cause = lines[index].startsWith('`') ? 'remove the code fence of Markdown' : 'a comment starts with #, not //';
  return new InputError(`bad YAML: ${cause}`, { file, line: index + 1 });
}

/** Or `argv: [1.0, 007]` would reach the program as `1` and `7`. */
function keepSpellings(document: Document): void {
  for (const node of TEXT_PATHS.map((path) => document.getIn(path, true)).filter(isNode)) {
    visit(node, {
      Scalar(_, scalar) {
        if (scalar.value !== null) scalar.value = scalar.source;
      },
    });
  }
}

/** Narrows small integers to numbers, and refuses what a walk over the value would skip or never finish. */
function normalise(document: Document, locate: Locator): void {
  const anchors = new Map<string, unknown>();
  const sizes = new Map<unknown, number>();
  let [aliases, repeated] = [0, 0];
  visit(document, {
    Node(role, node, ancestors) {
      const refuse = (cause: string): InputError => new InputError(`bad YAML: ${cause}`, locate(node.range?.[0]));
      if (ancestors.length > MAX_DEPTH) throw refuse(YAML_MESSAGES.RESOURCE_EXHAUSTION);
      if (role === 'key' && isScalar(node) && node.value === '__proto__') throw refuse('__proto__ cannot be a key');
      if (node.anchor) anchors.set(node.anchor, node);
      if (isAlias(node)) {
        const target = anchors.get(node.source);
        if (!target) throw refuse(`no anchor &${node.source} comes before this alias`);
        if (ancestors.some((ancestor) => ancestor === target)) throw refuse(`*${node.source} is inside its own anchor`);
        sizes.set(node, expandedSize(target, sizes));
        repeated += expandedSize(node, sizes);
        if (++aliases > MAX_ALIASES) throw refuse(`there are more than ${MAX_ALIASES} aliases`);
        if (repeated > MAX_REPEATED_CHARACTERS)
          throw refuse(`aliases repeat more than ${MAX_REPEATED_CHARACTERS} characters`);
      } else if (isMap(node)) {
        const twice = repeatedKey(node);
        if (twice) throw new InputError('bad YAML: this key appears twice', locate(twice.range?.[0]));
      } else if (isScalar(node) && typeof node.value === 'bigint' && Number.isSafeInteger(Number(node.value))) {
        node.value = node.source === '-0' ? -0 : Number(node.value);
      }
    },
  });
}

/** About how many characters a node stands for. `aliases` has the size of each alias in it. */
function expandedSize(node: unknown, aliases: ReadonlyMap<unknown, number>): number {
  if (isScalar(node)) return String(node.value).length + 1;
  if (isPair(node)) return expandedSize(node.key, aliases) + expandedSize(node.value, aliases);
  if (!isCollection(node)) return aliases.get(node) ?? 1;
  return node.items.reduce<number>((size, item) => size + expandedSize(item, aliases), 1);
}

function repeatedKey({ items }: YAMLMap): Scalar | undefined {
  const seen = new Set<unknown>();
  return items
    .map(({ key }) => key)
    .filter(isScalar)
    .find(({ value }) => seen.has(value) || !seen.add(value));
}

/** Goes as far along the path as the document does. An entry of a mapping is at its key. */
function offsetOf(document: Document, path: Path): number | undefined {
  let node: unknown = document.contents;
  let start = node;
  for (const key of path) {
    if (isAlias(node)) node = node.resolve(document);
    if (typeof key === 'number') {
      // One value may stand for a list of one, so an index into anything else stays where it is.
      if (isSeq(node) && key < node.items.length) start = node = node.items[key];
      continue;
    }
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
    if (!pair) break;
    [start, node] = [pair.key, pair.value];
  }
  return isNode(start) ? start.range?.[0] : undefined;
}
