import { InputError } from '../../../support/errors.ts';

const TOKEN = /((?:\s|;.*)*)([%@!$c]?"[^"]*"|[%@!$#^]?[-+\w.$\\]+|\S|$)/y;
const BODY_END = /\n(\}|define )/g;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

export interface Position {
  readonly offset: number;
  readonly line: number;
}

/** A cursor over LLVM assembly. A token is its text, sigil and quotes included; the end of the file is ''. */
export class Tokens {
  current = '';
  line: number;
  /** Whether the current token is on the same line as the one before it. */
  continuesLine = false;
  private end: number;

  constructor(
    private readonly text: string,
    readonly file: string,
    start: Position = { offset: 0, line: 1 },
  ) {
    this.end = start.offset;
    this.line = start.line;
    this.next();
  }

  get position(): Position {
    return { offset: this.end - this.current.length, line: this.line };
  }

  from(position: Position): Tokens {
    return new Tokens(this.text, this.file, position);
  }

  peek(): string {
    return this.match()[2];
  }

  /** Returns the current token and moves past it. */
  next(): string {
    const token = this.current;
    const [whole, space, following] = this.match();
    const line = this.line;
    if (following) for (let at = space.indexOf('\n'); at >= 0; at = space.indexOf('\n', at + 1)) this.line++;
    this.continuesLine = this.line === line && following !== '';
    this.current = following;
    this.end += whole.length;
    return token;
  }

  accept(token: string): boolean {
    if (this.current !== token) return false;
    this.next();
    return true;
  }

  expect(token: string): void {
    if (!this.accept(token)) this.expected(`\`${token}\``);
  }

  take(pattern: RegExp, what: string): string {
    return pattern.test(this.current) ? this.next() : this.expected(what);
  }

  natural(): number {
    return Number(this.take(/^\d{1,15}$/, 'a number'));
  }

  string(): string {
    return nameOf(this.take(/^"./s, 'a string'));
  }

  /** Items separated by commas, up to and including `closer`. */
  list<Item>(closer: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.accept(closer)) {
      if (items.length > 0) this.expect(',');
      items.push(item());
    }
    return items;
  }

  /** Skips one token, or a whole bracketed group. */
  skip(): void {
    if (this.current === '') this.expected('more');
    const opener = this.next();
    if (!Object.hasOwn(CLOSERS, opener)) return;
    while (!this.accept(CLOSERS[opener])) this.skip();
  }

  skipLine(): void {
    const end = this.text.indexOf('\n', this.end);
    this.end = end < 0 ? this.text.length : end;
    this.next();
  }

  /** Moves past a function's closing brace without reading up to it, if that is on a line of its own. */
  skipBody(): boolean {
    const { text } = this;
    BODY_END.lastIndex = this.end;
    if (BODY_END.exec(text)?.[1] !== '}') return false;
    const end = BODY_END.lastIndex;
    for (let at = text.indexOf('\n', this.end); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) this.line++;
    this.end = end;
    this.next();
    return true;
  }

  expected(what: string): never {
    const found = this.current ? JSON.stringify(this.current.slice(0, 40)) : 'the end of the file';
    return this.fail(`expected ${what} but found ${found}`);
  }

  fail(message: string): never {
    throw new InputError(message, { file: this.file, line: this.line });
  }

  private match(): RegExpExecArray {
    TOKEN.lastIndex = this.end;
    return TOKEN.exec(this.text) ?? this.fail('cannot read this line');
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
