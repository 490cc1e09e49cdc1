const MAX_NESTING = 200;
const MAX_SHOWN = 40;

/** What a recursive-descent parser asks of its tokens. The readers of `.simt`, LLVM assembly and PTX each supply the scanning. */
export abstract class Cursor<Token> {
  private depth = 0;

  /** The current token as it is written. It is empty at the end of the file. */
  abstract get text(): string;

  /** Returns the current token and moves past it. */
  abstract next(): Token;

  /** Refuses the input at the current token. */
  abstract fail(message: string): never;

  at(text: string): boolean {
    return this.text === text;
  }

  accept(text: string): boolean {
    const found = this.at(text);
    if (found) this.next();
    return found;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.expected(`'${text}'`);
  }

  expected(what: string): never {
    const { text } = this;
    const end = text === '' ? 'file' : text === '\n' && 'line';
    return this.fail(`expected ${what} but found ${end ? `the end of the ${end}` : `'${text.slice(0, MAX_SHOWN)}'`}`);
  }

  /** One item or more, between commas. */
  list<Item>(read: () => Item): Item[] {
    const items = [read()];
    while (this.accept(',')) items.push(read());
    return items;
  }

  /** Any number of items, and then the closing token. */
  listUntil<Item>(close: string, read: () => Item): Item[] {
    const items = this.at(close) ? [] : this.nested(() => this.list(read));
    this.expect(close);
    return items;
  }

  parenthesised<Item>(read: () => Item): Item[] {
    this.expect('(');
    return this.listUntil(')', read);
  }

  /** Bounds recursion, so that no input overflows the stack. */
  nested<Result>(read: () => Result): Result {
    if (++this.depth > MAX_NESTING) this.fail('this is nested too deeply');
    const result = read();
    this.depth--;
    return result;
  }
}
