import type * as ast from '@babel/types';
import { InputError } from '../../support/errors.ts';
import { inlineChain, type SourceLocation } from '../../support/source.ts';
import type { Arm, StructuredBuilder } from './emitter.ts';
import type { SymbolTable } from './symbols.ts';
import type { DeviceType } from './types.ts';
import type { Binding, FunctionNode } from './values.ts';

const MAX_NODES = 500_000;

export interface DeviceSourceFile {
  readonly file: string;
  /** For a file of one of our runtimes, a name that is the same wherever the package is installed. */
  readonly libraryName?: string;
}

export function locationOf(node: ast.Node, source: DeviceSourceFile, frame?: InlineFrame): SourceLocation {
  const { name, inlinedAt } = frame ?? {};
  const { line = 0, column = 0 } = node.loc?.start ?? {};
  return {
    file: source.file,
    line,
    column: column + 1,
    ...(name && { function: name }),
    ...(inlinedAt && { inlinedAt }),
    ...(source.libraryName !== undefined && { library: true }),
  };
}

/** An error in a runtime's inlined code is shown at the user's call. */
export function errorAt(location: SourceLocation, message: string, hint?: string): InputError {
  return new InputError(message, inlineChain(location).find(({ library }) => !library) ?? location, hint);
}

/** Values and types share one namespace. A file's own names are resolved when they are first used. */
export class LexicalScope {
  private readonly names = new Map<string, Binding | (() => Binding)>();

  constructor(
    readonly source: DeviceSourceFile,
    private readonly parent?: LexicalScope,
    /** Of the block or loop that it belongs to. */
    readonly lastLine = Infinity,
  ) {}

  /** Whether nothing here depends on a running function. */
  get isFileScope(): boolean {
    return this.parent === undefined;
  }

  child(node?: ast.Node): LexicalScope {
    return new LexicalScope(this.source, this, node?.loc?.end.line ?? this.lastLine);
  }

  define(name: string, binding: Binding | (() => Binding)): void {
    this.names.set(name, binding);
  }

  lookup(name: string): Binding | undefined {
    const entry = this.names.get(name);
    if (typeof entry !== 'function') return entry ?? this.parent?.lookup(name);
    const binding = entry();
    this.names.set(name, binding);
    return binding;
  }

  has(name: string): boolean {
    return this.names.has(name);
  }

  error(node: ast.Node, message: string, hint?: string): InputError {
    return new InputError(message, locationOf(node, this.source), hint);
  }
}

/** One function's body, where it is called or inlined. */
export interface InlineFrame {
  readonly name?: string;
  readonly node?: FunctionNode;
  readonly caller?: InlineFrame;
  readonly inlinedAt?: SourceLocation;
  /** Open when the function declares none. */
  readonly result: DeviceType;
  readonly returns: Arm[];
}

/** Where code is being lowered. */
export interface LoweringContext {
  readonly symbols: SymbolTable;
  readonly code: StructuredBuilder;
  readonly scope: LexicalScope;
  readonly frame: InlineFrame;
  /** The variable whose initial value this is. */
  readonly declaring?: string;
  readonly breakTo?: number;
  readonly continueTo?: number;
}

/** Runs `lower` with a node's location on the instructions that it emits and the errors that it throws. */
export function at<Result>(
  { symbols, code, scope, frame }: LoweringContext,
  node: ast.Node,
  lower: () => Result,
): Result {
  const outer = code.location;
  code.location = locationOf(node, scope.source, frame);
  if (++symbols.nodeCount > MAX_NODES) {
    const hint = 'Functions at the top of the file with sized parameter and result types are called, not copied.';
    throw code.error(`with its calls inlined, the program passes the limit of ${MAX_NODES} expressions`, hint);
  }
  const result = lower();
  code.location = outer;
  return result;
}
