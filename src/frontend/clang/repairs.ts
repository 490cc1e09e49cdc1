// nvcc accepts some spellings that clang does not: a launch whose chevrons have spaces in them, a single % before a special
// register in inline PTX, operands of that with no comma between them, and a __shared__ variable whose constructor would
// do something. After an error, clang's own lexer finds them, and clang is given a repaired copy with the same lines.
// The same means declares texture references, and lets the user's files see __NVCC__ while NVIDIA's libraries do not.
import { dirname, join } from 'node:path';
import type { CompileError } from '../compile-error.ts';
import type { Clang } from './clang.ts';

interface Token {
  readonly kind: string;
  readonly line: number;
  readonly start: number;
  readonly text: string;
}

/** Replaces the text of a file from `start` to `end`. */
interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const DUMPED_TOKEN = /^(\w+) '[\s\S]*?'\t[\s\S]*?\tLoc=<.*:(\d+):(\d+)>$/gm;
const ASM = new Set(['asm', '__asm', '__asm__']);
/** An escaped %, or one that starts the name of a register. `%n1` is an operand, negated. */
const PERCENT = /%%|%(?!n\d)(?=[a-z_])/gi;
const IN_TYPEDEF: Readonly<Record<string, string>> = { __shared__: 'typedef', static: '', alignas: '__align__' };

/** As long as the macro that it stands for, so that columns stay the same. */
const USERS_NVCC = '__lwNVCC';
/** A project's own copy of one of NVIDIA's libraries. */
const COPIED_LIBRARY = /(^|[/\\])(thrust|cub|nv|cutlass|cute|cuda[/\\](std|__\w+))[/\\]/;

/** The tokens of a file before preprocessing, without white space and comments. */
async function tokensOf(clang: Clang, file: string, source: string): Promise<Token[]> {
  const diagnostics = await clang.run(['-cc1', '-dump-raw-tokens', '-x', 'cuda', file], file);
  const lineStarts = [0, ...Array.from(source.matchAll(/\r\n?|\n/g), ({ 0: end, index }) => index + end.length)];
  const starts = Array.from(diagnostics.matchAll(DUMPED_TOKEN), ([, kind, line, column]) => ({
    kind,
    line: Number(line),
    start: lineStarts[Number(line) - 1] + Number(column) - 1,
  }));
  return starts
    .map((token, i) => ({ ...token, text: source.slice(token.start, starts[i + 1]?.start) }))
    .filter(({ kind }) => kind !== 'unknown' && kind !== 'comment');
}

/** How many tokens from `first` on spell `chevrons`, or 0. */
function spelling(tokens: readonly Token[], first: number, chevrons: string): number {
  const joined = (count: number): string =>
    tokens
      .slice(first, first + count)
      .map(({ text }) => text)
      .join('');
  return [1, 2, 3].find((count) => joined(count) === chevrons) ?? 0;
}

function chevronEdits(tokens: readonly Token[]): Edit[] {
  const edits: Edit[] = [];
  let isOpen = false;
  for (let i = 0; i < tokens.length; i++) {
    const chevrons: string = isOpen ? '>>>' : '<<<';
    const count = spelling(tokens, i, chevrons);
    // Neither `operator<< <T>` nor the end of nested template arguments is a launch.
    if (count === 0 || (isOpen ? tokens[i + count]?.text !== '(' : tokens[i - 1]?.text === 'operator')) continue;
    isOpen = !isOpen;
    if (count === 1) continue;
    for (const [n, { start, text }] of tokens.slice(i, i + count).entries()) {
      edits.push({ start, end: start + text.length, text: n === 0 ? chevrons : '' });
    }
    i += count - 1;
  }
  return edits;
}

function percentEdits(tokens: readonly Token[]): Edit[] {
  const edits: Edit[] = [];
  let template: Token[] | undefined;
  for (const token of tokens) {
    if (ASM.has(token.text)) template = [];
    else if (token.kind === 'string_literal') template?.push(token);
    else if (token.kind === 'semi') template = undefined;
    else if (token.text.startsWith(':')) {
      // Only a statement with operands gives % a meaning.
      for (const { start, text } of template ?? []) {
        edits.push({ start, end: start + text.length, text: text.replace(PERCENT, '%%') });
      }
      template = undefined;
    }
  }
  return edits;
}

function commaEdits(tokens: readonly Token[]): Edit[] {
  let isInAsm = false;
  return tokens.flatMap(({ kind, text, start }, i) => {
    if (ASM.has(text) || kind === 'semi') isInAsm = kind !== 'semi';
    const lacksComma =
      isInAsm && kind === 'string_literal' && tokens[i - 1].text === ')' && tokens[i + 1]?.text === '(';
    return lacksComma ? { start, end: start, text: ',' } : [];
  });
}

const replacing = ({ start, text: old }: Token, text: string): Edit => ({ start, end: start + old.length, text });

/** The names that a declaration declares, unless it has an initialiser. Its last token is its semicolon. */
function declaredNames(declaration: readonly Token[]): Token[] {
  const names: Token[] = [];
  let [brackets, angles] = [0, 0];
  for (const [i, token] of declaration.entries()) {
    const { kind, text } = token;
    if (/^[[(]$/.test(text)) brackets++;
    else if (/^[\])]$/.test(text)) brackets--;
    else if (brackets > 0) continue;
    else if (/^[<>]+$/.test(text)) angles += text[0] === '<' ? text.length : -text.length;
    else if (angles > 0) continue;
    else if (text === '=' || text === '{') return [];
    else if (kind === 'raw_identifier' && /^[[,;]$/.test(declaration[i + 1].text)) names.push(token);
  }
  return names;
}

/** nvcc runs no constructor of a __shared__ variable. So each on these lines becomes a reference to bare storage of its name. */
function sharedEdits(tokens: readonly Token[], lines: ReadonlySet<number>): Edit[] {
  return tokens.flatMap(({ text }, at) => {
    if (text !== '__shared__') return [];
    const first = 1 + tokens.findLastIndex((token, i) => i < at && /^[;{}]$/.test(token.text));
    const declaration = tokens.slice(first, 1 + tokens.findIndex(({ kind }, i) => i > at && kind === 'semi'));
    const names = declaredNames(declaration);
    if (!names.some(({ line }) => lines.has(line))) return [];
    const typeOf = (name: Token): string => `__type_of_${name.text}`;
    const references = names.map((name) => {
      const storage = `__shared__ __align__(__alignof__(${typeOf(name)})) char ${name.text}[sizeof(${typeOf(name)})]`;
      return ` auto &${name.text} = *({ ${storage}; (${typeOf(name)} *)&${name.text}; });`;
    });
    return declaration.flatMap((token) => {
      if (names.includes(token)) return replacing(token, typeOf(token));
      if (token.kind === 'semi') return replacing(token, `;${references.join('')}`);
      return Object.hasOwn(IN_TYPEDEF, token.text) ? replacing(token, IN_TYPEDEF[token.text]) : [];
    });
  });
}

/** Host and device both use a texture reference, so one that is not a parameter goes in managed memory. */
function textureEdits(tokens: readonly Token[]): Edit[] {
  return tokens.flatMap((token, i) => {
    if (token.text !== 'texture' || tokens[i + 1]?.text !== '<') return [];
    const before = tokens.slice(0, i).findLast(({ text }) => text !== 'const')?.text ?? '';
    return replacing(token, `${/^([(,]|typedef)$/.test(before) ? '' : '__managed__ '}LANEWISE_TEXTURE`);
  });
}

/** The repaired copies of one compilation's files. */
export class Repairs {
  /** For each file that has been examined, the lines with __shared__ variables that clang has objected to. */
  private readonly examined = new Map<string, Set<number>>();
  /** Whether each file that has been read for it is to see __NVCC__. */
  private readonly seesNvcc = new Map<string, boolean>();
  private readonly copies = new Map<string, { path: string; text: string }>();
  private hasTextureReferences = false;

  constructor(private readonly clang: Clang) {}

  get flags(): string[] {
    return [
      ...(this.hasTextureReferences ? ['-D__LANEWISE_TEXTURE_REFERENCES__'] : []),
      ...[...this.copies].flatMap(([file, { path }]) => ['-Xclang', '-remap-file', '-Xclang', `${file};${path}`]),
    ];
  }

  /** Says whether it has changed any of the files that an error points into. */
  async extend(files: readonly string[], { message, sharedInitialisers: shared }: CompileError): Promise<boolean> {
    if (!this.hasTextureReferences && message.startsWith("no template named 'texture'")) {
      this.hasTextureReferences = true;
      this.examined.clear();
    }
    let hasChanged = false;
    for (const file of files) {
      const known = this.examined.get(file);
      const lines = new Set([...(known ?? []), ...shared.flatMap((at) => (at.file === file ? at.line : []))]);
      if (lines.size === known?.size) continue;
      this.examined.set(file, lines);
      if (await this.update(file)) hasChanged = true;
    }
    return hasChanged;
  }

  /** Says whether it has changed any of these files. One that also tests for clang is left to find it. */
  async showNvccTo(files: readonly string[]): Promise<boolean> {
    let hasChanged = false;
    const pending = [...files];
    for (const file of pending) {
      if (this.seesNvcc.has(file) || COPIED_LIBRARY.test(file)) continue;
      const source = await this.clang.read(file, 'latin1').catch(() => '');
      // A failed attempt may not have come to these, and learning of them from the next one would waste it.
      for (const [, name] of source.matchAll(/^\s*#\s*include\s*"(.+?)"/gm)) pending.push(join(dirname(file), name));
      this.seesNvcc.set(file, source.includes('__NVCC__') && !source.includes('__clang__'));
      if (this.seesNvcc.get(file) && (await this.update(file))) hasChanged = true;
    }
    return hasChanged;
  }

  private async update(file: string): Promise<boolean> {
    const text = await this.repaired(file, this.examined.get(file) ?? new Set()).catch(() => undefined);
    if (text === undefined || text === this.copies.get(file)?.text) return false;
    const path = this.copies.get(file)?.path ?? this.clang.temporary(`repaired-${this.copies.size}`);
    await this.clang.write(path, text, 'latin1');
    this.copies.set(file, { path, text });
    return true;
  }

  /** The file's text as clang would accept it, or undefined if it needs no repair. The text is in Latin-1: one byte each. */
  private async repaired(file: string, sharedLines: ReadonlySet<number>): Promise<string | undefined> {
    const source = await this.clang.read(file, 'latin1');
    const tokens = await tokensOf(this.clang, file, source);
    const edits = [chevronEdits(tokens), percentEdits(tokens), commaEdits(tokens), sharedEdits(tokens, sharedLines)];
    if (this.hasTextureReferences) edits.push(textureEdits(tokens));
    if (this.seesNvcc.get(file))
      edits.push(tokens.flatMap((token) => (token.text === '__NVCC__' ? replacing(token, USERS_NVCC) : [])));
    const result = edits
      .flat()
      .sort((a, b) => b.start - a.start)
      .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
    return result === source ? undefined : result;
  }
}
