// nvcc accepts some source that clang does not. After an error, clang's own lexer finds it, and clang is given a repaired
// copy with the same lines. Each round of errors edits the copy of the round before.
// The same means declares texture references, and lets the user's files see __NVCC__ while NVIDIA's libraries do not.
import { dirname, join } from 'node:path';
import type { Diagnostic } from '../../compile-error.ts';
import type { Clang } from '../clang.ts';
import { hasRule, leniencyEdits } from './leniencies.ts';
import { spellingEdits, textureEdits } from './spellings.ts';
import { type Edit, replacing, type Token, tokensOf } from './tokens.ts';

/** As long as the macro that it stands for, so that columns stay the same. */
const USERS_NVCC = '__lwNVCC';
/** A project's own copy of one of NVIDIA's libraries. */
const COPIED_LIBRARY = /(^|[/\\])(thrust|cub|nv|cutlass|cute|cuda[/\\](std|__\w+))[/\\]/;
/** For one diagnostic on one line, so that a repair which does not help comes to an end. */
const MAX_TRIES = 4;

/** The repaired copies of one compilation's files. */
export class Repairs {
  /** The path of each file's copy. */
  private readonly copies = new Map<string, string>();
  private readonly respelled = new Set<string>();
  private readonly readForNvcc = new Set<string>();
  private readonly tries = new Map<string, number>();
  private hasTextureReferences = false;

  constructor(private readonly clang: Clang) {}

  get flags(): string[] {
    return [
      ...(this.hasTextureReferences ? ['-D__LANEWISE_TEXTURE_REFERENCES__'] : []),
      ...[...this.copies].flatMap(([file, path]) => ['-Xclang', '-remap-file', '-Xclang', `${file};${path}`]),
    ];
  }

  /** Says whether it has changed any of the files that these point into. */
  async extend(diagnostics: readonly Diagnostic[]): Promise<boolean> {
    const lacksTextures = diagnostics.some(({ message }) => message.startsWith("no template named 'texture'"));
    this.hasTextureReferences ||= lacksTextures;
    const keyOf = ({ file, line, message }: Diagnostic): string => JSON.stringify([file, line, message]);
    const triesOf = (diagnostic: Diagnostic): number => this.tries.get(keyOf(diagnostic)) ?? 0;
    const answerable = diagnostics.filter((diagnostic) => hasRule(diagnostic) && triesOf(diagnostic) < MAX_TRIES);
    let hasChanged = false;
    for (const file of new Set(diagnostics.map(({ file }) => file))) {
      const own = answerable.filter((diagnostic) => diagnostic.file === file);
      if (own.length === 0 && !lacksTextures && this.respelled.has(file)) continue;
      this.respelled.add(file);
      const find = (tokens: readonly Token[]): Edit[] => [
        ...own.flatMap((diagnostic) => leniencyEdits(tokens, diagnostic, triesOf(diagnostic))),
        ...spellingEdits(tokens),
        ...(lacksTextures ? textureEdits(tokens) : []),
      ];
      if (await this.edit(file, find)) hasChanged = true;
    }
    for (const key of new Set(answerable.map(keyOf))) this.tries.set(key, (this.tries.get(key) ?? 0) + 1);
    return hasChanged;
  }

  /** Says whether it has changed any of these files. One that also tests for clang is left to find it. */
  async showNvccTo(files: readonly string[]): Promise<boolean> {
    const find = (tokens: readonly Token[]): Edit[] =>
      tokens.flatMap((token) => (token.text === '__NVCC__' ? replacing(token, USERS_NVCC) : []));
    let hasChanged = false;
    const pending = [...files];
    for (const file of pending) {
      if (this.readForNvcc.has(file) || COPIED_LIBRARY.test(file)) continue;
      this.readForNvcc.add(file);
      const source = await this.clang.read(file, 'latin1').catch(() => '');
      // A failed attempt may not have come to these, and learning of them from the next one would waste it.
      for (const [, name] of source.matchAll(/^\s*#\s*include\s*"(.+?)"/gm)) pending.push(join(dirname(file), name));
      if (source.includes('__NVCC__') && !source.includes('__clang__') && (await this.edit(file, find)))
        hasChanged = true;
    }
    return hasChanged;
  }

  /** Says whether there was anything to change. The text is in Latin-1: one byte each. */
  private async edit(given: string, find: (tokens: readonly Token[]) => Edit[]): Promise<boolean> {
    // One file has one copy, however its path is spelled.
    const file = [...this.copies.keys()].find((known) => join(known) === join(given)) ?? given;
    const current = this.copies.get(file) ?? file;
    const source = await this.clang.read(current, 'latin1').catch(() => '');
    const edits = find(await tokensOf(this.clang, current, source).catch(() => []));
    // Several diagnostics may ask for one edit.
    const text = [...new Map(edits.map((edit) => [`${edit.start} ${edit.end}`, edit])).values()]
      .sort((a, b) => b.start - a.start || b.end - a.end)
      .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
    if (text === source) return false;
    const path = this.copies.get(file) ?? this.clang.temporary(`repaired-${this.copies.size}`);
    await this.clang.write(path, text, 'latin1');
    this.copies.set(file, path);
    return true;
  }
}
