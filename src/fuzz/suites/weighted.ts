import fc from 'fast-check';

/** fast-check's own choice among constants shrinks only to the first, which would never take four warps to two. */
class Weighted<Item> extends fc.Arbitrary<Item> {
  private readonly items: readonly Item[];
  private readonly tickets: readonly Item[];

  constructor(choices: readonly (readonly [Item, number])[]) {
    super();
    this.items = choices.map(([item]) => item);
    this.tickets = choices.flatMap(([item, weight]) => Array<Item>(weight).fill(item));
  }

  generate(random: fc.Random): fc.Value<Item> {
    return new fc.Value(this.tickets[random.nextInt(0, this.tickets.length - 1)], undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Item {
    return this.items.includes(value as Item);
  }

  shrink(value: Item): fc.Stream<fc.Value<Item>> {
    const simpler = this.items.slice(0, this.items.indexOf(value));
    return fc.Stream.of(...simpler.map((item) => new fc.Value(item, undefined)));
  }
}

/** Each value comes as often as its weight says, and shrinks to those before it. */
export function weighted<const Item>(...choices: readonly (readonly [Item, number])[]): fc.Arbitrary<Item> {
  return new Weighted(choices);
}
