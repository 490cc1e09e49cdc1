import { Cursor } from '../../../isa/text/cursor.ts';
import { InputError } from '../../../support/errors.ts';
import type { SourceLocation } from '../../../support/source.ts';

const PATTERNS = {
  // A mnemonic is one word with its modifiers, and so is `%tid.x`.
  word: String.raw`[A-Za-z_$%][\w$]*(?:(?:\.|::)\w+)*`,
  directive: String.raw`\.[A-Za-z]\w*`,
  number: String.raw`(?:\d+\.\d*|\.\d+|\d+(?=[eE]))(?:[eE][-+]?\d+)?|\d\w*`,
  string: String.raw`"(?:[^"\\\n]|\\.)*"`,
  punctuation: String.raw`<<|>>|[-+*/~!&|^<>=,;:@()[\]{}]`,
};
type PtxTokenKind = keyof typeof PATTERNS | 'end';

const KINDS = Object.keys(PATTERNS) as PtxTokenKind[];
const TOKEN = new RegExp(`(${Object.values(PATTERNS).join(')|(')})`, 'y');
const BLANK = /\s+|\/\/[^\n]*|\/\*[\s\S]*?\*\//y;

const TRAILING_COMMENT = /[ \t]*\/\/([^\n]*)/y;

/** Reads PTX a token at a time. */
export class Lexer extends Cursor<string> {
  kind: PtxTokenKind = 'end';
  text = '';
  /** The comment that directly follows the previous token, if there is one. */
  comment = '';
  private start = 0;
  private line = 1;
  private lineStart = 0;

  constructor(
    private readonly source: string,
    private readonly file: string,
  ) {
    super();
    this.next();
  }

  get location(): SourceLocation {
    return { file: this.file, line: this.line, column: this.start - this.lineStart + 1 };
  }

  is(kind: PtxTokenKind): boolean {
    return this.kind === kind;
  }

  next(): string {
    const previous = this.text;
    this.start += previous.length;
    this.comment = this.match(TRAILING_COMMENT)?.[1] ?? '';
    for (let blank = this.match(BLANK); blank; blank = this.match(BLANK)) this.skip(blank[0].length);
    const match = this.match(TOKEN);
    if (!match && this.start < this.source.length) this.fail(`unexpected ${JSON.stringify(this.source[this.start])}`);
    this.text = match?.[0] ?? '';
    this.kind = KINDS.find((_, index) => match?.[index + 1] !== undefined) ?? 'end';
    return previous;
  }

  take(kind: PtxTokenKind, what: string): string {
    return this.is(kind) ? this.next() : this.expected(what);
  }

  /** Moves past the next `close` without reading what lies before it. */
  skipPast(close: string): void {
    const end = this.source.indexOf(close, this.start);
    if (end < 0) this.fail(`the file ends before '${close}'`);
    this.skip(end - this.start);
    this.text = close;
    this.next();
  }

  fail(message: string): never {
    throw new InputError(message, this.location);
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.start;
    return pattern.exec(this.source);
  }

  private skip(length: number): void {
    for (const end = this.start + length; this.start < end; this.start++) {
      if (this.source[this.start] !== '\n') continue;
      this.line++;
      this.lineStart = this.start + 1;
    }
  }
}
