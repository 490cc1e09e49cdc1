export interface Demangled {
  /** Enclosing namespaces and classes first. Template arguments are left out. */
  readonly names: readonly string[];
  /** What follows the name: for a function, its parameters. */
  readonly rest: string;
}

/** Reads the name of an Itanium-mangled symbol, for modules without debug information and for OpenCL's built-ins. */
export function demangle(symbol: string): Demangled | undefined {
  const prefix = /^_Z(NK?)?L?(?=\d)/.exec(symbol);
  if (!prefix) return undefined;
  const names: string[] = [];
  let rest = symbol.slice(prefix[0].length);
  for (let length = /^\d+/.exec(rest); length; length = prefix[1] ? /^\d+/.exec(rest) : null) {
    const end = length[0].length + Number(length[0]);
    names.push(rest.slice(length[0].length, end));
    rest = rest.slice(end);
  }
  return { names, rest };
}

const ABBREVIATIONS: Readonly<Record<string, string>> = {
  St: 'std',
  Sa: 'std::allocator',
  Sb: 'std::basic_string',
  Ss: 'std::string',
  Si: 'std::istream',
  So: 'std::ostream',
  Sd: 'std::iostream',
};

const TABLES: Readonly<Record<string, string>> = { V: 'vtable', T: 'VTT', I: 'typeinfo', S: 'typeinfo name' };

const OPERATORS = new Map(
  'nw: new,na: new[],dl: delete,da: delete[],pl:+,mi:-,ml:*,dv:/,aS:=,pL:+=,mI:-=,ls:<<,rs:>>,eq:==,ne:!=,lt:<,gt:>,cl:(),ix:[]'
    .split(',')
    .map((entry) => [entry.slice(0, 2), `operator${entry.slice(3)}`]),
);

/** An identifier with its length in front, and what follows it. */
function takeIdentifier(text: string): [string, string] | undefined {
  const [length] = /^\d+/.exec(text) ?? [];
  if (length === undefined) return undefined;
  const end = length.length + Number(length);
  return [text.slice(length.length, end), text.slice(end)];
}

/** What follows a list of template arguments. */
function afterArguments(text: string): string {
  let rest = text.slice(1);
  for (let depth = 1; depth > 0 && rest !== ''; ) {
    // Literals, substitutions and array lengths have digits and capitals that mean nothing here.
    const [token] = /^(L[a-z]n?\d+E|[STA][\dA-Z]*_|[SD][a-z]|.)/s.exec(rest) ?? [rest];
    if (/^[INJXFL]$/.test(token)) depth++;
    if (token === 'E') depth--;
    rest = takeIdentifier(rest)?.[1] ?? rest.slice(token.length);
  }
  return rest;
}

function namesIn(encoding: string): string[] {
  const [prefix, nested] = /^(N[rVK]*[RO]?)?L?/.exec(encoding) ?? [''];
  const names: string[] = [];
  let rest = encoding.slice(prefix.length);
  do {
    const code = rest.slice(0, 2);
    const owner = names.at(-1)?.split('::').at(-1);
    const special = /^C\d/.test(code)
      ? owner
      : /^D\d/.test(code)
        ? `~${owner}`
        : (ABBREVIATIONS[code] ?? OPERATORS.get(code));
    const [name, after] = takeIdentifier(rest) ?? [special, rest.slice(2)];
    if (name === undefined) break;
    names.push(name);
    rest = after;
    // An ABI tag, such as cxx11.
    while (rest.startsWith('B')) rest = takeIdentifier(rest.slice(1))?.[1] ?? '';
    if (rest.startsWith('I')) rest = afterArguments(rest);
    if (rest.startsWith('L')) rest = rest.slice(1);
  } while (nested || names.join() === 'std');
  return names.filter((name) => !name.startsWith('_GLOBAL__N') && name !== '__cxx11');
}

/** A symbol's qualified name, without template arguments and parameters. See the Itanium C++ ABI, section 5.1. */
export function demangledName(symbol: string): string | undefined {
  // A function's static variable is _ZZ<function>E<length><name>. The optimiser numbers the pieces of one that it splits.
  const local = /^_ZZ.*E(\d+)(\w+?)(?:_\d)?((?:\.\d+)*)$/.exec(symbol);
  if (local) return local[2].slice(0, Number(local[1])) + local[3];
  const [, table, encoding] = /^_Z(?:T([VTIS]))?(.+)/.exec(symbol) ?? [];
  const name = encoding && namesIn(encoding).join('::');
  if (!name) return undefined;
  return table ? `${TABLES[table]} for ${name}` : name;
}

/** The kernel of a target region. The hexadecimal ids come from the source file's inode, so nothing can rely on them. */
export const REGION = /^__omp_offloading_[\da-f]+_[\da-f]+_(.+)_l(\d+)(?:_(\d+))?$/;

/** A target region as `function:line`. */
export function regionName(kernel: string): string | undefined {
  const [, symbol, line] = REGION.exec(kernel) ?? [];
  return symbol && `${demangledName(symbol) ?? symbol}:${line}`;
}
