import type { SourceLocation } from '../../support/source.ts';
import type { BodyInstruction, Terminator, Transition } from '../instructions.ts';
import type { Width } from '../operands.ts';
import type { BasicBlock } from '../program.ts';
import { OperationReader } from './parse-operation.ts';
import type { FunctionScope } from './scope.ts';
import { refuse, type SimtToken, type SimtTokens } from './tokens.ts';

/** Reads an optional `@ file:line`, and without one gives the token's own place. */
export type LocationReader = (start: SimtToken) => SourceLocation;

interface PendingBlock {
  readonly instructions: BodyInstruction[];
  /** Called once every label is known. */
  terminator?: () => Terminator;
}

/** Reads the statements between a function's braces. */
export class BodyReader {
  private readonly tokens: SimtTokens;
  private readonly blocks: PendingBlock[] = [];
  private readonly labels = new Map<string, number>();

  constructor(
    private readonly scope: FunctionScope,
    private readonly results: readonly Width[],
    private readonly location: LocationReader,
  ) {
    this.tokens = scope.tokens;
  }

  read(): BasicBlock[] {
    const { tokens } = this;
    tokens.expect('{');
    tokens.endLine();
    while (!tokens.at('}')) {
      this.statement();
      tokens.endLine();
    }
    const end = tokens.next();
    const unfinished = (): never => refuse(end, 'the function must end with return, exit, trap, jump or branch');
    if (this.blocks.length === 0) unfinished();
    return this.blocks.map(({ instructions, terminator = unfinished }) => ({ instructions, terminator: terminator() }));
  }

  private statement(): void {
    const { scope, tokens } = this;
    const start = tokens.current;
    const results = start.kind === 'register' ? tokens.list(() => scope.mention()) : [];
    if (results.length > 0) tokens.expect('=');
    const word = tokens.take('word', 'an instruction');
    if (results.length === 0 && (this.declaration(word) || this.terminator(word))) return;
    const operation = new OperationReader(scope, word, results).read();
    this.openBlock(start).instructions.push({ ...operation, location: this.location(start) });
  }

  private declaration(word: SimtToken): boolean {
    const { scope, tokens } = this;
    if (tokens.accept(':')) this.label(word);
    else if (word.text === 'register') tokens.list(() => scope.register(scope.mention()));
    else if (word.text === 'local') {
      const name = tokens.name();
      const { size, align = 1 } = tokens.attributes({ size: () => tokens.count(), align: () => tokens.count() });
      scope.locals.push({ name, size: size ?? tokens.expected("'size'"), align });
    } else return false;
    return true;
  }

  private label(word: SimtToken): void {
    if (this.labels.has(word.text)) refuse(word, `the label ${word.text} is defined twice`);
    const target = this.blocks.length;
    const previous = this.blocks.at(-1);
    if (previous) previous.terminator ??= () => ({ kind: 'jump', target, location: word.location });
    this.labels.set(word.text, target);
    this.blocks.push({ instructions: [] });
  }

  private terminator(word: SimtToken): boolean {
    const transition = this.transition(word.text as Transition['kind'] | 'throw');
    if (!transition) return false;
    const location = this.location(word);
    this.openBlock(word).terminator = () => ({ ...transition(), location });
    return true;
  }

  private transition(kind: Transition['kind'] | 'throw'): (() => Transition) | undefined {
    const { scope, tokens } = this;
    switch (kind) {
      case 'jump': {
        const target = this.target();
        return () => ({ kind, target: target() });
      }
      case 'branch': {
        const condition = scope.operand('u32');
        const [ifTrue, ifFalse] = [0, 1].map(() => {
          tokens.expect(',');
          return this.target();
        });
        const rolled = tokens.accept('rolled');
        return () => ({ kind, condition, ifTrue: ifTrue(), ifFalse: ifFalse(), ...(rolled && { rolled }) });
      }
      case 'return': {
        const values = this.results.map((width, i) =>
          i ? scope.nextOperand(`b${width}`) : scope.operand(`b${width}`),
        );
        return () => ({ kind, values });
      }
      case 'throw':
        return () => ({ kind: 'return', values: [], throws: true });
      case 'exit':
        return () => ({ kind });
      case 'trap': {
        const message = tokens.string();
        const text = tokens.at(',') ? scope.nextOperand('u64') : undefined;
        const index = tokens.accept('index') ? scope.operand('s64') : undefined;
        return () => ({ kind, message, text, index });
      }
      case 'unsupported': {
        const message = tokens.string();
        return () => ({ kind, message });
      }
      default:
        // A kind that has no case above does not compile.
        kind satisfies never;
        return undefined;
    }
  }

  private target(): () => number {
    const label = this.tokens.take('word', 'a label');
    return () => this.labels.get(label.text) ?? refuse(label, `there is no label ${label.text}`);
  }

  private openBlock(start: SimtToken): PendingBlock {
    if (this.blocks.length === 0) this.blocks.push({ instructions: [] });
    const block = this.blocks[this.blocks.length - 1];
    return block.terminator ? refuse(start, 'nothing can reach this line without a label before it') : block;
  }
}
