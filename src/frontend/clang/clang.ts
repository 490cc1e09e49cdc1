/** A clang and the files that it sees: the user's own on the disk, or a WebAssembly build in the playground. */
export interface Clang {
  /** Gives what clang printed as diagnostics. A failure is a `CompileError` in `file`. */
  run(args: readonly string[], file: string): Promise<string>;
  /** In Latin-1 a character is a byte, as clang counts columns. */
  read(path: string, encoding?: 'latin1'): Promise<string>;
  write(path: string, text: string, encoding?: 'latin1'): Promise<void>;
  /** The path for an intermediate file, which lasts until the compilation ends. */
  temporary(name: string): string;
}
