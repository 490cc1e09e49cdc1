import { argument, count, name } from './arguments.ts';
import { atDeclaration, declarations, linkage, parameters } from './declarations.ts';
import { Lexer } from './lexer.ts';
import type {
  FunctionSyntax,
  Loc,
  LocPosition,
  ModuleSyntax,
  NamedPosition,
  PtxDeclaration,
  Statement,
} from './tree.ts';

/** Recursive descent. Every instruction has the same grammar, so an unknown one is read here and refused later. */
export function parseModule(text: string, file: string): ModuleSyntax {
  const lexer = new Lexer(text, file);
  const debug = header(lexer);
  const files = new Map<number, string>();
  const aliases = new Map<string, string>();
  const variables: PtxDeclaration[] = [];
  const functions: FunctionSyntax[] = [];
  while (!lexer.is('end')) {
    if (lexer.accept('.file')) files.set(count(lexer), path(lexer));
    else if (lexer.accept('.section')) lexer.skipPast('}');
    else if (lexer.accept('.pragma')) lexer.skipPast(';');
    else if (lexer.accept('.alias')) {
      const [alias, target] = lexer.listUntil(';', () => lexer.take('word', 'a name'));
      aliases.set(alias, target ?? lexer.fail('.alias needs two names'));
    } else {
      const declared = linkage(lexer);
      if (lexer.at('.entry') || lexer.at('.func')) functions.push(definition(lexer, declared));
      else variables.push(...declarations(lexer, declared));
    }
  }
  return { debug, files, aliases, variables, functions };
}

/** The text of an `asm` statement. */
export function parseStatements(text: string, file: string): Statement[] {
  return statements(new Lexer(text, file), '');
}

/** Returns whether the target is `debug`. */
function header(lexer: Lexer): boolean {
  lexer.expect('.version');
  lexer.take('number', 'a version');
  lexer.expect('.target');
  const targets = lexer.list(() => lexer.take('word', 'a target'));
  if (!lexer.accept('.address_size') || !lexer.accept('64')) lexer.fail('only PTX with .address_size 64 is supported');
  return targets.includes('debug');
}

/** Clang may give the folder apart from the name. A time stamp and a size may follow. */
function path(lexer: Lexer): string {
  const string = (): string =>
    lexer
      .take('string', 'a path')
      .slice(1, -1)
      .replace(/\\(["\\])/g, '$1');
  const first = string();
  const second = lexer.is('string') ? string() : undefined;
  while (lexer.accept(',')) lexer.take('number', 'a number');
  if (second === undefined) return first;
  return second.startsWith('/') ? second : `${first}/${second}`;
}

function definition(lexer: Lexer, linkage: FunctionSyntax['linkage']): FunctionSyntax {
  const { location } = lexer;
  const isKernel = lexer.next() === '.entry';
  const results = parameters(lexer);
  const signature = { name: lexer.take('word', 'a name'), results, parameters: parameters(lexer) };
  const directives = new Map<string, number[]>();
  while (lexer.is('directive')) {
    if (lexer.accept('.pragma')) lexer.skipPast(';');
    else directives.set(lexer.next().slice(1), lexer.is('number') ? lexer.list(() => count(lexer)) : []);
  }
  const body = lexer.accept(';') ? undefined : block(lexer);
  return { ...signature, isKernel, linkage, directives, body, location };
}

function block(lexer: Lexer): Statement[] {
  lexer.expect('{');
  return lexer.nested(() => statements(lexer, '}'));
}

function statements(lexer: Lexer, close: string): Statement[] {
  const body: Statement[] = [];
  while (!lexer.accept(close)) {
    if (lexer.at('{')) body.push({ kind: 'block', body: block(lexer) });
    else if (lexer.accept('.loc')) body.push(loc(lexer));
    else if (lexer.accept('.pragma')) pragma(lexer, body);
    else if (atDeclaration(lexer)) body.push(...declarations(lexer, linkage(lexer)));
    else if (!lexer.accept(';')) body.push(labelOrInstruction(lexer));
  }
  return body;
}

/** Pragmas only guide the assembler. `nounroll` follows the label at the top of its loop. */
function pragma(lexer: Lexer, body: Statement[]): void {
  const header = body.findLastIndex(({ kind }) => kind !== 'loc');
  const label = body[header];
  if (lexer.at('"nounroll"') && label?.kind === 'label') body[header] = { ...label, rolled: true };
  lexer.skipPast(';');
}

/** LLVM's comment on an inlined line, as in `// b.py:7:4 @[ a.py:20:8 ]`. Triton's PTX has its callers nowhere else. */
const callersIn = (comment: string): NamedPosition[] =>
  Array.from(comment.matchAll(/@\[ (.+?):(\d+)(?::(\d+))? (?=[@\]])/g), ([, name, line, column = 0]) => ({
    name,
    line: Number(line),
    column: Number(column),
  }));

function loc(lexer: Lexer): Loc {
  const position = (): LocPosition => ({ file: count(lexer), line: count(lexer), column: count(lexer) });
  const own = position();
  if (!lexer.accept(',')) return { kind: 'loc', position: own, callers: callersIn(lexer.comment) };
  lexer.expect('function_name');
  name(lexer);
  lexer.expect(',');
  lexer.expect('inlined_at');
  return { kind: 'loc', position: own, inlinedAt: position() };
}

function labelOrInstruction(lexer: Lexer): Statement {
  const { location } = lexer;
  const guard = lexer.accept('@') ? name(lexer) : undefined;
  let mnemonic = lexer.take('word', 'an instruction');
  if (!guard && lexer.accept(':')) return targets(lexer, mnemonic) ?? { kind: 'label', name: mnemonic, location };
  while (lexer.is('directive')) mnemonic += lexer.next();
  const args = lexer.listUntil(';', () => argument(lexer, mnemonic.startsWith('call')));
  return { kind: 'instruction', mnemonic, guard, args, location };
}

/** What an indirect branch or call may reach. A call needs no list, since its own operands give its signature. */
function targets(lexer: Lexer, name: string): Statement | undefined {
  if (lexer.accept('.branchtargets')) {
    return { kind: 'targets', name, labels: lexer.listUntil(';', () => lexer.take('word', 'a label')) };
  }
  if (!lexer.accept('.callprototype') && !lexer.accept('.calltargets')) return undefined;
  lexer.skipPast(';');
  return { kind: 'targets', name, labels: [] };
}
