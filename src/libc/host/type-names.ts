/*
 * Spells the name that `typeid` gives as libstdc++'s demangler does. The grammar is that of the Itanium C++ ABI, section
 * 5.1, as far as classes, templates, pointers and the built-in types go.
 */

const BUILT_IN: Readonly<Record<string, string>> = {
  ...{ v: 'void', w: 'wchar_t', b: 'bool', c: 'char', a: 'signed char', h: 'unsigned char', s: 'short' },
  ...{ t: 'unsigned short', i: 'int', j: 'unsigned int', l: 'long', m: 'unsigned long', x: 'long long' },
  ...{ y: 'unsigned long long', n: '__int128', o: 'unsigned __int128', f: 'float', d: 'double', e: 'long double' },
  ...{ Dn: 'decltype(nullptr)', Ds: 'char16_t', Di: 'char32_t', DF16_: '_Float16' },
};
const STANDARD: Readonly<Record<string, string>> = {
  ...{ Sa: 'std::allocator', Sb: 'std::basic_string', Ss: 'std::string' },
  ...{ Si: 'std::istream', So: 'std::ostream', Sd: 'std::iostream' },
};
const DECORATIONS: Readonly<Record<string, string>> = { P: '*', R: '&', O: '&&', K: ' const', V: ' volatile' };
const LITERAL_SUFFIXES: Readonly<Record<string, string>> = { i: '', j: 'u', l: 'l', m: 'ul', x: 'll', y: 'ull' };

class Unreadable extends Error {}

class TypeReader {
  /** What `S_`, `S0_` and so on refer back to. */
  private readonly seen: string[] = [];

  constructor(public rest: string) {}

  type(): string {
    const builtIn = this.take(/^([a-y]|D[nsi]|DF16_)/);
    if (builtIn) return BUILT_IN[builtIn] ?? this.fail();
    const decorations = this.take(/^([PRO]|VK|[KV])/);
    if (decorations) return this.note(this.type() + [...decorations].reduceRight((all, c) => all + DECORATIONS[c], ''));
    const isNested = this.take(/^N/) !== undefined;
    let name = this.earlier() ?? this.note((this.take(/^St/) ? 'std::' : '') + this.identifier());
    for (let hasArguments = false; ; ) {
      if (!hasArguments && this.take(/^I/)) {
        name = this.note(`${name}<${this.arguments().replace(/>$/, '> ')}>`);
        hasArguments = true;
      } else if (!isNested || this.take(/^E/)) return name;
      else [name, hasArguments] = [this.note(`${name}::${this.identifier()}`), false];
    }
  }

  private arguments(): string {
    const list: string[] = [];
    while (!this.take(/^E/))
      list.push(this.take(/^J/) ? this.arguments() : this.take(/^L/) ? this.literal() : this.type());
    return list.filter(Boolean).join(', ');
  }

  private literal(): string {
    const [code, type] = [this.rest[0], this.type()];
    const value = (this.take(/^n?\d+E/) ?? this.fail()).slice(0, -1).replace('n', '-');
    if (code === 'b') return String(value !== '0');
    return code in LITERAL_SUFFIXES ? value + LITERAL_SUFFIXES[code] : `(${type})${value}`;
  }

  private earlier(): string | undefined {
    const code = this.take(/^S([absiod]|[\dA-Z]*_)/);
    if (!code) return undefined;
    return STANDARD[code] ?? this.seen[code === 'S_' ? 0 : Number.parseInt(code.slice(1), 36) + 1] ?? this.fail();
  }

  private identifier(): string {
    const name = this.take(new RegExp(`^.{${this.take(/^\d{1,4}/) ?? this.fail()}}`)) ?? this.fail();
    return name.startsWith('_GLOBAL__N') ? '(anonymous namespace)' : name;
  }

  private note(name: string): string {
    this.seen.push(name);
    return name;
  }

  private take(pattern: RegExp): string | undefined {
    const text = pattern.exec(this.rest)?.[0];
    this.rest = this.rest.slice(text?.length ?? 0);
    return text;
  }

  private fail(): never {
    throw new Unreadable();
  }
}

/** Nothing if the name has more of the grammar, as that of a function or a lambda does. */
export function spellType(mangled: string): string | undefined {
  const reader = new TypeReader(mangled);
  try {
    const name = reader.type();
    return reader.rest === '' ? name : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
