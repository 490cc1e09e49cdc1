import type { Operand } from '../../isa/operands.ts';
import { type InstructionSyntax, namesIn, type PtxDeclaration, resultsOf, type Statement } from './syntax/tree.ts';

/** A float instruction that names no rounding. The groups are its name and what a product and a sum must share. */
const UNROUNDED = /^(mul|add|sub|neg)((?:\.ftz)?)(?:\.sat)?(\.b?f\d+(?:x2)?)$/;
const ENDS_BLOCK = /^(bra|brx|call|ret|exit)\b/;

/** A register's value, where that is the result of a `mul` or its negation. */
interface FusableProduct {
  readonly multiply: InstructionSyntax;
  readonly form: string;
  readonly negated: boolean;
}

/** A declaration stands both where it is made and where its braces close, since a name changes meaning at both. */
type BlockItem = InstructionSyntax | PtxDeclaration;

function basicBlocks(body: readonly Statement[], blocks: BlockItem[][] = [[]]): BlockItem[][] {
  for (const statement of body) {
    if (statement.kind === 'block') basicBlocks(statement.body, blocks);
    if (statement.kind === 'instruction' || statement.kind === 'declaration') blocks[blocks.length - 1].push(statement);
    if (statement.kind === 'label' || (statement.kind === 'instruction' && ENDS_BLOCK.test(statement.mnemonic)))
      blocks.push([]);
  }
  for (const statement of body) if (statement.kind === 'declaration') blocks[blocks.length - 1].push(statement);
  return blocks;
}

/** Under a guard, a result may keep its old value, which is as good as reading it. */
const read = (item: InstructionSyntax): string[] =>
  item.args.slice(item.guard || resultsOf(item).length === 0 ? 0 : 1).flatMap(namesIn);

/** The names that some block reads before it writes them. */
function carriedBetween(blocks: readonly BlockItem[][]): Set<string> {
  const carried = new Set<string>();
  for (const block of blocks) {
    const local = new Set<string>();
    for (const item of block) {
      if (item.kind !== 'instruction') continue;
      for (const name of read(item)) if (!local.has(name)) carried.add(name);
      for (const name of resultsOf(item)) local.add(name);
    }
  }
  return carried;
}

/**
 * Finds the products that ptxas fuses into sums, which changes the last bit of results. On sm_90 it does so when
 * neither names a rounding and every use of the product is such a sum in the same basic block.
 */
export class Contraction {
  private readonly terms = new Map<InstructionSyntax, (FusableProduct | undefined)[]>();
  private readonly usedOtherwise = new Set<InstructionSyntax>();
  private readonly factors = new Map<InstructionSyntax, readonly Operand[]>();

  constructor(body: readonly Statement[]) {
    const blocks = basicBlocks(body);
    const carried = carriedBetween(blocks);
    for (const block of blocks) {
      const held = new Map<string, FusableProduct>();
      for (const item of block) this.follow(item, held);
      for (const [name, { multiply }] of held) if (carried.has(name)) this.usedOtherwise.add(multiply);
    }
  }

  /** `factors` must keep their values until the sum. */
  record(multiply: InstructionSyntax, factors: readonly Operand[]): void {
    this.factors.set(multiply, factors);
  }

  /** The first of a sum's two terms that is a product to fuse. */
  productIn(sum: InstructionSyntax): { index: number; negated: boolean; factors: readonly Operand[] } | undefined {
    for (const [index, term] of (this.terms.get(sum) ?? []).entries()) {
      const factors = term && !this.usedOtherwise.has(term.multiply) && this.factors.get(term.multiply);
      if (factors) return { index, negated: term.negated, factors };
    }
    return undefined;
  }

  private follow(item: BlockItem, held: Map<string, FusableProduct>): void {
    if (item.kind === 'declaration') {
      for (const name of held.keys())
        if (item.range ? name.startsWith(item.name) : name === item.name) held.delete(name);
      return;
    }
    const { mnemonic, args, guard } = item;
    const [, operation, flushing, type] = UNROUNDED.exec(mnemonic) ?? [];
    const form = `${flushing}${type}`;
    const [dest, ...sources] = args.map((argument) => (argument.kind === 'name' ? argument.name : ''));
    const products = sources.map((name) => held.get(name));
    const assigns = dest && !guard && !mnemonic.includes('.sat');
    let result: FusableProduct | undefined;
    let understood: (FusableProduct | undefined)[] = [];
    if (operation === 'add' || operation === 'sub') {
      understood = products.slice(0, 2).map((product) => (product?.form === form ? product : undefined));
      this.terms.set(item, understood);
    } else if (assigns && operation === 'mul') result = { multiply: item, form, negated: false };
    else if (
      assigns &&
      products[0] &&
      (operation === 'neg' ? products[0].form === form : /^mov\.[bf]\d+$/.test(mnemonic))
    ) {
      understood = products;
      result = { ...products[0], negated: products[0].negated !== (operation === 'neg') };
    }
    for (const product of read(item).map((name) => held.get(name))) {
      if (product && !understood.includes(product)) this.usedOtherwise.add(product.multiply);
    }
    for (const name of resultsOf(item)) held.delete(name);
    if (result) held.set(dest, result);
  }
}
