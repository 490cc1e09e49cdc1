import { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';

export const FORMAT_VERSION = 1;

const WORD = String.raw`[A-Za-z_$][\w.$]*`;
/** A JSON string. */
const STRING = String.raw`"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
const PATTERNS = {
  register: String.raw`%(?:[\w.$]+|${STRING}(?:\.\d+)?)`,
  number: String.raw`(?:-?(?:0x[\da-fA-F]+|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)|-inf)(?![\w.])`,
  word: WORD,
  string: STRING,
  punctuation: String.raw`->|[-+=,:@()[\]{}\n]`,
};
type Kind = keyof typeof PATTERNS | 'end';

const KINDS = Object.keys(PATTERNS) as Kind[];
const GROUPS = Object.values(PATTERNS).map((pattern) => `(${pattern})`);
const TOKEN = new RegExp(String.raw`${GROUPS.join('|')}|[^\S\n]+|//.*`, 'y');
const WHOLE_WORD = new RegExp(`^${WORD}$`);

export const isWord = (text: string): boolean => WHOLE_WORD.test(text);

export interface Token {
  readonly kind: Kind;
  readonly text: string;
  readonly location: SourceLocation;
}

export function refuse(token: Token, message: string, hint?: string): never {
  throw new InputError(message, token.location, hint);
}

/** Reads a `.simt` text a token at a time. The end of a line is a token. */
export class Tokens {
  current: Token;
  private offset = 0;
  private line = 1;
  private lineStart = 0;

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {
    this.current = this.scan();
  }

  next(): Token {
    const token = this.current;
    this.current = this.scan();
    return token;
  }

  at(text: string): boolean {
    return this.current.text === text;
  }

  accept(text: string): boolean {
    const found = this.at(text);
    if (found) this.next();
    return found;
  }

  acceptOneOf<Word extends string>(words: readonly Word[]): Word | undefined {
    return words.find((word) => this.accept(word));
  }

  expect(text: string): void {
    if (!this.accept(text)) this.expected(`'${text}'`);
  }

  oneOf<Word extends string>(words: readonly Word[]): Word {
    return this.acceptOneOf(words) ?? this.expected(`one of ${words.join(', ')}`);
  }

  take(kind: Kind, what = `a ${kind}`): Token {
    return this.current.kind === kind ? this.next() : this.expected(what);
  }

  string(): string {
    return JSON.parse(this.take('string').text);
  }

  name(): string {
    return this.current.kind === 'string' ? this.string() : this.take('word', 'a name').text;
  }

  /** A size, an index or a line number. */
  count(): number {
    const value = Number(this.current.text);
    if (this.current.kind !== 'number' || !Number.isSafeInteger(value) || this.current.text.startsWith('-')) {
      this.expected('a whole number');
    }
    this.next();
    return value;
  }

  /** An optional `+ 4` or `- 4`. */
  displacement(): number {
    if (this.accept('+')) return this.count();
    if (this.accept('-')) return 0 - this.count();
    if (!/^-\d{1,15}$/.test(this.current.text)) return 0;
    return Number(this.next().text) || 0;
  }

  /** One item or more, between commas. */
  list<Item>(read: (index: number) => Item): Item[] {
    const items = [read(0)];
    while (this.accept(',')) items.push(read(items.length));
    return items;
  }

  parenthesised<Item>(read: () => Item): Item[] {
    this.expect('(');
    const items = this.at(')') ? [] : this.list(read);
    this.expect(')');
    return items;
  }

  /** Reads `key value` pairs, in any order, for as long as `readers` knows the key. */
  attributes<Values extends object>(readers: { [Key in keyof Values]: () => Values[Key] }): Partial<Values> {
    const values: Partial<Values> = {};
    while (Object.hasOwn(readers, this.current.text)) {
      const token = this.next();
      const key = token.text as keyof Values;
      if (key in values) refuse(token, `${token.text} is given twice`);
      values[key] = readers[key]();
    }
    return values;
  }

  skipBlankLines(): void {
    while (this.at('\n')) this.next();
  }

  endLine(): void {
    if (this.current.kind !== 'end' && !this.at('\n')) this.expected('the end of the line');
    this.skipBlankLines();
  }

  expected(what: string): never {
    const { kind, text } = this.current;
    const found = kind === 'end' ? 'the end of the file' : text === '\n' ? 'the end of the line' : `'${text}'`;
    return refuse(this.current, `expected ${what} but found ${found}`);
  }

  private scan(): Token {
    for (;;) {
      const location = { file: this.file, line: this.line, column: this.offset - this.lineStart + 1 };
      if (this.offset === this.text.length) return { kind: 'end', text: '', location };
      TOKEN.lastIndex = this.offset;
      const match = TOKEN.exec(this.text);
      if (!match) {
        const [rest] = this.text.slice(this.offset, this.offset + 20).split(/\s/);
        throw new InputError(`cannot read ${JSON.stringify(rest)}`, location);
      }
      this.offset = TOKEN.lastIndex;
      if (match[0] === '\n') [this.line, this.lineStart] = [this.line + 1, this.offset];
      const kind = KINDS.find((_, index) => match[index + 1] !== undefined);
      if (kind) return { kind, text: match[0], location };
    }
  }
}
