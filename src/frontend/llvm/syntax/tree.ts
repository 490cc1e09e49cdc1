export type FloatName = 'half' | 'bfloat' | 'float' | 'double' | 'x86_fp80' | 'fp128';

export type LlvmScalarType =
  | { readonly kind: 'integer'; readonly bits: number }
  | { readonly kind: 'float'; readonly name: FloatName; readonly bits: number }
  | { readonly kind: 'pointer'; readonly addressSpace: number };

export type Type =
  | LlvmScalarType
  | { readonly kind: 'vector'; readonly length: number; readonly element: LlvmScalarType }
  | { readonly kind: 'array'; readonly length: number; readonly element: Type }
  | { readonly kind: 'struct'; readonly fields: readonly Type[]; readonly packed: boolean }
  /** Also labels, metadata, tokens and opaque types: whatever has no bits. */
  | { readonly kind: 'void' };

export const VOID: Type = { kind: 'void' };
export const integerType = (bits: number): LlvmScalarType => ({ kind: 'integer', bits });
export const pointerType = (addressSpace = 0): LlvmScalarType => ({ kind: 'pointer', addressSpace });

export function isScalar(type: Type): type is LlvmScalarType {
  return type.kind === 'integer' || type.kind === 'float' || type.kind === 'pointer';
}

export const isFloat80 = (type: Type): boolean => type.kind === 'float' && type.bits === 80;

export function sameType(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.kind === 'integer' && b.kind === 'integer') return a.bits === b.bits;
  if (a.kind === 'pointer' && b.kind === 'pointer') return a.addressSpace === b.addressSpace;
  return a.kind === b.kind && JSON.stringify(a) === JSON.stringify(b);
}

/** The type of a struct's field, or of an array's or a vector's element. */
export function memberType(type: Type, index: number): Type | undefined {
  if (type.kind === 'struct') return type.fields[index];
  return 'element' in type ? type.element : undefined;
}

export type Value = { readonly type: Type } & (
  | { readonly kind: 'local'; readonly name: string }
  | { readonly kind: 'global'; readonly name: string }
  /** An integer, or a float's encoding. Never negative. */
  | { readonly kind: 'bits'; readonly bits: bigint }
  /** `null` and `zeroinitializer`, and our choice for `undef` and `poison`. */
  | { readonly kind: 'zero' }
  | { readonly kind: 'aggregate'; readonly members: readonly Value[] }
  | { readonly kind: 'string'; readonly bytes: Uint8Array }
  | { readonly kind: 'expression'; readonly instruction: Instruction }
  | { readonly kind: 'asm'; readonly text: string; readonly constraints: string }
);

/** The attributes of a parameter or an argument that change how it is passed. */
export interface PassingAttributes {
  byval?: Type;
  byref?: Type;
  align?: number;
}

/** Every opcode has this one shape, so that analyses need no case for each. Constant expressions have it too. */
export interface Instruction {
  readonly opcode: string;
  readonly line: number;
  result?: string;
  type: Type;
  /** In the order written, but a callee comes last. */
  readonly operands: Value[];
  /** Successors, or a phi's predecessors. */
  readonly labels: string[];
  /** Bare words in the order written: flags, predicates, orderings and the operation of an `atomicrmw`. */
  readonly words: string[];
  /** What `alloca` allocates and `getelementptr` steps over. */
  elementType?: Type;
  /** Of `extractvalue` and `insertvalue`. */
  indices?: number[];
  passing?: PassingAttributes[];
  /** How many arguments of a call to a variadic function are not variadic. */
  fixedArguments?: number;
  align?: number;
  syncScope?: string;
  /** The `!dbg` node. */
  debug?: string;
  /** The text of the debug records just before it, such as `#dbg_value(…)`. */
  debugRecords?: readonly string[];
  /** The `!llvm.loop` node of a branch that closes a loop. */
  loop?: string;
  /** The `!alias.scope` list. */
  aliasScopes?: string;
}

export interface LlvmBlock {
  readonly label: string;
  readonly instructions: Instruction[];
}

export interface Parameter extends PassingAttributes {
  readonly name: string;
  readonly type: Type;
}

export interface GlobalSymbol {
  readonly name: string;
  readonly line: number;
  /** Linkage, calling convention and attribute groups. */
  readonly words: readonly string[];
  /** Metadata nodes by kind, such as `!dbg`. */
  readonly attachments: ReadonlyMap<string, string>;
}

export interface FunctionDefinition extends GlobalSymbol {
  readonly returnType: Type;
  readonly parameters: readonly Parameter[];
  readonly variadic: boolean;
  readonly blocks: readonly LlvmBlock[];
  /** The `DILocalVariable` node that each value holds or points to. */
  readonly debugVariables: ReadonlyMap<string, string>;
  /** Runs when an exception leaves the function. */
  onThrow?: Instruction;
}

export interface GlobalVariable extends GlobalSymbol {
  readonly type: Type;
  readonly addressSpace: number;
  readonly initializer?: Value;
  readonly section?: string;
  readonly align?: number;
}

export interface MetadataNode {
  /** Such as `!DILocation`, or `!` for a tuple. */
  readonly kind: string;
  /** The last token of each field, by name. A tuple's are numbered from 0. */
  readonly fields: ReadonlyMap<string, string>;
}

export interface Module {
  readonly file: string;
  triple: string;
  dataLayout: string;
  readonly functions: Map<string, FunctionDefinition>;
  readonly declarations: Set<string>;
  readonly variables: Map<string, GlobalVariable>;
  readonly aliases: Map<string, Value>;
  /** The attributes of each group, such as `#0`. */
  readonly attributeGroups: Map<string, ReadonlyMap<string, string>>;
  readonly metadata: (id: string | undefined) => MetadataNode | undefined;
  readonly metadataIds: () => Iterable<string>;
}

const TARGETS = ['nvptx', 'amdgcn', 'x86_64'] as const;
export type TripleTarget = (typeof TARGETS)[number];

export const targetOf = ({ triple }: Module): TripleTarget | undefined =>
  TARGETS.find((target) => triple.startsWith(target));
export const isHostModule = (module: Module): boolean => targetOf(module) === 'x86_64';

/** An attribute's value among a function's or a call's words. One that has no value gives ''. */
export function attributeOf({ attributeGroups }: Module, words: readonly string[], key: string): string | undefined {
  for (const word of words) {
    const value = word === key ? '' : attributeGroups.get(word)?.get(key);
    if (value !== undefined) return value;
  }
  return undefined;
}

export function calleeName({ opcode, operands }: Instruction): string | undefined {
  const callee = opcode === 'call' || opcode === 'invoke' ? operands.at(-1) : undefined;
  return callee?.kind === 'global' ? callee.name : undefined;
}
