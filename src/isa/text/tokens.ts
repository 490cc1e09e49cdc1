import { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';
import { Cursor } from './cursor.ts';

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
type SimtTokenKind = keyof typeof PATTERNS | 'end';

const KINDS = Object.keys(PATTERNS) as SimtTokenKind[];
const GROUPS = Object.values(PATTERNS).map((pattern) => `(${pattern})`);
const TOKEN = new RegExp(String.raw`${GROUPS.join('|')}|[^\S\n]+|//.*`, 'y');
const WHOLE_WORD = new RegExp(`^${WORD}$`);

export const isWord = (text: string): boolean => WHOLE_WORD.test(text);

export interface SimtToken {
  readonly kind: SimtTokenKind;
  readonly text: string;
  readonly location: SourceLocation;
}

export function refuse(token: SimtToken, message: string, hint?: string): never {
  throw new InputError(message, token.location, hint);
}

/** Reads a `.simt` text a token at a time. The end of a line is a token. */
export class SimtTokens extends Cursor<SimtToken> {
  current: SimtToken;
  private offset = 0;
  private line = 1;
  private lineStart = 0;

  constructor(
    private readonly source: string,
    private readonly file: string,
  ) {
    super();
    this.current = this.scan();
  }

  get text(): string {
    return this.current.text;
  }

  next(): SimtToken {
    const token = this.current;
    this.current = this.scan();
    return token;
  }

  acceptOneOf<Word extends string>(words: readonly Word[]): Word | undefined {
    return words.find((word) => this.accept(word));
  }

  oneOf<Word extends string>(words: readonly Word[]): Word {
    return this.acceptOneOf(words) ?? this.expected(`one of ${words.join(', ')}`);
  }

  take(kind: SimtTokenKind, what = `a ${kind}`): SimtToken {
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

  fail(message: string): never {
    return refuse(this.current, message);
  }

  private scan(): SimtToken {
    for (;;) {
      const location = { file: this.file, line: this.line, column: this.offset - this.lineStart + 1 };
      if (this.offset === this.source.length) return { kind: 'end', text: '', location };
      TOKEN.lastIndex = this.offset;
      const match = TOKEN.exec(this.source);
      if (!match) {
        const [rest] = this.source.slice(this.offset, this.offset + 20).split(/\s/);
        throw new InputError(`cannot read ${JSON.stringify(rest)}`, location);
      }
      this.offset = TOKEN.lastIndex;
      if (match[0] === '\n') [this.line, this.lineStart] = [this.line + 1, this.offset];
      const kind = KINDS.find((_, index) => match[index + 1] !== undefined);
      if (kind) return { kind, text: match[0], location };
    }
  }
}
