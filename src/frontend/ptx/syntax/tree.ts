import type { Linkage } from '../../../isa/program.ts';
import type { SourceLocation } from '../../../support/source.ts';

export type PtxLiteral =
  | { readonly kind: 'integer'; readonly value: bigint }
  /** `0f` gives the bits of a single. Every other spelling is a double. */
  | { readonly kind: 'float'; readonly width: 32 | 64; readonly bits: bigint };

/** A register, variable, function or label. `!` negates a predicate, and `+ 4` offsets an address. */
export interface PtxName {
  readonly kind: 'name';
  readonly name: string;
  readonly negated: boolean;
  readonly offset: bigint;
}

export type PtxOperand =
  | PtxLiteral
  | PtxName
  /** In turn `[a]`, `{a, b}`, `(a, b)` and `a|b`. */
  | { readonly kind: 'address' | 'vector' | 'list' | 'pair'; readonly items: readonly PtxOperand[] };

/** One element of a variable's initial value. A mask picks one byte out of an address. */
export type Initializer = PtxLiteral | (PtxName & { readonly mask?: bigint });

export const STATE_SPACES = ['reg', 'param', 'local', 'shared', 'global', 'const'] as const;

export interface PtxDeclaration {
  readonly kind: 'declaration';
  readonly name: string;
  readonly space: (typeof STATE_SPACES)[number];
  readonly linkage: Linkage | 'extern';
  readonly type: string;
  readonly vectorLength: number;
  readonly align?: number;
  readonly pointer: boolean;
  /** `%r<8>` declares `%r0` to `%r7`. */
  readonly range?: number;
  /** An array's elements, over all its dimensions. */
  readonly length?: number;
  /** By element. Those left out are zero. */
  readonly initializers?: ReadonlyMap<number, Initializer>;
  readonly location: SourceLocation;
}

export interface InstructionSyntax {
  readonly kind: 'instruction';
  /** With its modifiers, as in `ld.global.u32`. */
  readonly mnemonic: string;
  readonly guard?: PtxName;
  readonly args: readonly PtxOperand[];
  readonly location: SourceLocation;
}

export interface LocPosition {
  readonly file: number;
  readonly line: number;
  readonly column: number;
}

/** Its file is given by the last part of its path. */
export type NamedPosition = Omit<LocPosition, 'file'> & { readonly name: string };

export interface Loc {
  readonly kind: 'loc';
  readonly position: LocPosition;
  readonly inlinedAt?: LocPosition;
  /** Innermost first. */
  readonly callers?: readonly NamedPosition[];
}

export type Statement =
  | PtxDeclaration
  | InstructionSyntax
  | Loc
  | { readonly kind: 'label'; readonly name: string; readonly location: SourceLocation; readonly rolled?: boolean }
  | { readonly kind: 'targets'; readonly name: string; readonly labels: readonly string[] }
  | { readonly kind: 'block'; readonly body: readonly Statement[] };

export interface FunctionSyntax {
  readonly name: string;
  readonly isKernel: boolean;
  readonly linkage: Linkage | 'extern';
  readonly results: readonly PtxDeclaration[];
  readonly parameters: readonly PtxDeclaration[];
  /** Directives such as `.maxntid`, with their numbers. */
  readonly directives: ReadonlyMap<string, readonly number[]>;
  readonly body?: readonly Statement[];
  readonly location: SourceLocation;
}

export interface ModuleSyntax {
  /** Whether it was built with `-G`, under which ptxas does not optimise. */
  readonly debug: boolean;
  readonly files: ReadonlyMap<number, string>;
  readonly aliases: ReadonlyMap<string, string>;
  readonly variables: readonly PtxDeclaration[];
  readonly functions: readonly FunctionSyntax[];
}

/** The statements of a body and of the blocks inside it, in order. */
export function flatten(body: readonly Statement[]): Statement[] {
  return body.flatMap((statement) => (statement.kind === 'block' ? flatten(statement.body) : statement));
}

export function namesIn(argument: PtxOperand): string[] {
  if (argument.kind === 'name') return [argument.name];
  return 'items' in argument ? argument.items.flatMap(namesIn) : [];
}

/** Those that have a register for their first operand and only read it. */
const WITHOUT_RESULT = /^(bar|barrier)\.(?!.*red)|^(nanosleep|brx)\./;

/** The names that an instruction assigns. They are all in its first operand. */
export function resultsOf({ mnemonic, args: [first] }: InstructionSyntax): string[] {
  return !first || first.kind === 'address' || WITHOUT_RESULT.test(mnemonic) ? [] : namesIn(first);
}
