import type { Space } from '../../isa/instructions.ts';
import type { Operand, Register } from '../../isa/operands.ts';
import type { PtxType } from './types.ts';

/** A PTX register. One narrower than 32 bits is held zero-extended, and a predicate as 0 or 1. */
export interface RegisterBinding {
  readonly kind: 'register';
  readonly register: Register;
  readonly type: PtxType;
  /** Set once a register that has only one assignment is given a constant. */
  constant?: Operand;
}

/** A `.param` variable that lives in registers, lowest bytes first. */
export interface ParameterBinding {
  readonly kind: 'parameter';
  readonly words: readonly Register[];
}

export type PtxBinding =
  | RegisterBinding
  | ParameterBinding
  | { readonly kind: 'vector'; readonly elements: readonly string[] }
  /** A variable in memory or a function. `symbol` is its name for the linker, if it has one. */
  | { readonly kind: 'memory'; readonly space: Space; readonly symbol?: string; readonly address: () => Operand }
  | { readonly kind: 'label'; readonly block: number }
  | { readonly kind: 'targets'; readonly labels: readonly string[] };

/** The names that one pair of braces declares. */
export class Names {
  private readonly bindings = new Map<string, PtxBinding>();
  private readonly ranges = new Map<string, { count: number; create: () => PtxBinding }>();

  constructor(private readonly outer?: Pick<Names, 'find'>) {}

  declare(name: string, binding: PtxBinding): void {
    this.bindings.set(name, binding);
  }

  /** A range is often far longer than what is used of it, so its registers are made on first use. */
  declareRange(prefix: string, count: number, create: () => PtxBinding): void {
    this.ranges.set(prefix, { count, create });
  }

  find(name: string): PtxBinding | undefined {
    return this.bindings.get(name) ?? this.fromRange(name) ?? this.outer?.find(name);
  }

  private fromRange(name: string): PtxBinding | undefined {
    for (const [prefix, { count, create }] of this.ranges) {
      const index = name.slice(prefix.length);
      if (!name.startsWith(prefix) || !/^\d+$/.test(index) || Number(index) >= count) continue;
      this.declare(name, create());
      return this.bindings.get(name);
    }
    return undefined;
  }
}
