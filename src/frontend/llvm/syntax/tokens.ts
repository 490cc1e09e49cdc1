import { Cursor } from '../../../isa/text/cursor.ts';
import { InputError } from '../../../support/errors.ts';

const TOKEN = /((?:\s|;.*)*)([%@!$c]?"[^"]*"|[%@!$#^]?[-+\w.$\\]+|\S|$)/y;
const BODY_END = /\n(\}|define )/g;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

export interface TextPosition {
  readonly offset: number;
  readonly line: number;
}

/** A cursor over LLVM assembly. A token is its text, sigil and quotes included; the end of the file is ''. */
export class LlvmTokens extends Cursor<string> {
  text = '';
  line = 1;
  /** Whether the current token is on the same line as the one before it. */
  continuesLine = false;
  private end = 0;

  constructor(
    private readonly source: string,
    readonly file: string,
    start: TextPosition = { offset: 0, line: 1 },
  ) {
    super();
    this.moveTo(start);
  }

  moveTo({ offset, line }: TextPosition): void {
    this.end = offset;
    this.line = line;
    this.next();
    this.continuesLine = false;
  }

  get position(): TextPosition {
    return { offset: this.end - this.text.length, line: this.line };
  }

  from(position: TextPosition): LlvmTokens {
    return new LlvmTokens(this.source, this.file, position);
  }

  peek(): string {
    return this.match()[2];
  }

  next(): string {
    const token = this.text;
    const [whole, space, following] = this.match();
    const line = this.line;
    if (following) for (let at = space.indexOf('\n'); at >= 0; at = space.indexOf('\n', at + 1)) this.line++;
    this.continuesLine = this.line === line && following !== '';
    this.text = following;
    this.end += whole.length;
    return token;
  }

  take(pattern: RegExp, what: string): string {
    return pattern.test(this.text) ? this.next() : this.expected(what);
  }

  natural(): number {
    return Number(this.take(/^\d{1,15}$/, 'a number'));
  }

  string(): string {
    return nameOf(this.take(/^"./s, 'a string'));
  }

  /** Skips one token, or a whole bracketed group. */
  skip(): void {
    if (this.text === '') this.expected('more');
    const opener = this.next();
    if (!Object.hasOwn(CLOSERS, opener)) return;
    while (!this.accept(CLOSERS[opener])) this.skip();
  }

  /** Returns what it skipped after the current token. */
  skipLine(): string {
    const start = this.end;
    const end = this.source.indexOf('\n', start);
    this.end = end < 0 ? this.source.length : end;
    const rest = this.source.slice(start, this.end);
    this.next();
    return rest;
  }

  /** Moves past a function's closing brace without reading up to it, if that is on a line of its own. */
  skipBody(): boolean {
    const text = this.source;
    BODY_END.lastIndex = this.end;
    if (BODY_END.exec(text)?.[1] !== '}') return false;
    const end = BODY_END.lastIndex;
    for (let at = text.indexOf('\n', this.end); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) this.line++;
    this.end = end;
    this.next();
    return true;
  }

  fail(message: string): never {
    throw new InputError(message, { file: this.file, line: this.line });
  }

  private match(): RegExpExecArray {
    TOKEN.lastIndex = this.end;
    return TOKEN.exec(this.source) ?? this.fail('cannot read this line');
  }
}

export function bytesOf(token: string): Uint8Array {
  const pieces = token.slice(token.indexOf('"') + 1, -1).split(/(\\[0-9a-fA-F]{2}|\\\\)/);
  const escaped = (piece: string): number => (piece === '\\\\' ? 0x5c : Number.parseInt(piece.slice(1), 16));
  const encoder = new TextEncoder();
  return Uint8Array.from(pieces.flatMap((piece, i) => (i % 2 ? [escaped(piece)] : [...encoder.encode(piece)])));
}

/** A name or a string without its sigil, quotes and escapes. */
export function nameOf(token: string): string {
  if (!token.endsWith('"')) return token.replace(/^[%@]/, '');
  return token.includes('\\') ? new TextDecoder().decode(bytesOf(token)) : token.slice(token.indexOf('"') + 1, -1);
}
