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

export function demangledName(symbol: string): string | undefined {
  // A function's static variable is _ZZ<function>E<length><name>.
  const local = /^_ZZ.*E(\d+)(\w+?)(?:_\d)?$/.exec(symbol);
  if (local) return local[2].slice(0, Number(local[1]));
  return demangle(symbol)
    ?.names.filter((name) => !name.startsWith('_GLOBAL__N'))
    .join('::');
}

/** The kernel of a target region. The hexadecimal ids come from the source file's inode, so nothing can rely on them. */
export const REGION = /^__omp_offloading_[\da-f]+_[\da-f]+_(.+)_l(\d+)(?:_(\d+))?$/;

/** A target region as `function:line`. */
export function regionName(kernel: string): string | undefined {
  const [, symbol, line] = REGION.exec(kernel) ?? [];
  return symbol && `${demangledName(symbol) ?? symbol}:${line}`;
}
