import type { Operand, Register } from '../../isa/operands.ts';

/** The factors of a float product, kept so that a sum can use them in its place. */
export interface Product {
  readonly factors: readonly [Operand, Operand];
  readonly negated: boolean;
  /** The modifiers that the sum must share. */
  readonly form: string;
}

/** ptxas fuses a `mul` into an `add` or `sub` when neither names a rounding, which changes the last bit of results. */
export class Contraction {
  private readonly products = new Map<Operand, Product>();

  constructor(readonly enabled: boolean) {}

  record(value: Operand, product: Product): void {
    this.products.set(value, product);
  }

  productIn(value: Operand, form: string): Product | undefined {
    const product = this.products.get(value);
    return product?.form === form ? product : undefined;
  }

  assigned(register: Register, value: Operand): void {
    const product = this.products.get(value);
    if (product) this.products.set(register, product);
    else this.products.delete(register);
  }

  /** Where paths meet, a register may hold some other value. */
  forget(): void {
    this.products.clear();
  }
}
