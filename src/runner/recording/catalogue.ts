/** Numbers distinct values in the order in which they are met. */
export class Catalogue<Value> {
  readonly values: Value[] = [];
  private readonly indices = new Map<string, number>();

  add(value: Value): number {
    const key = JSON.stringify(value);
    const index = this.indices.get(key) ?? this.values.push(value) - 1;
    this.indices.set(key, index);
    return index;
  }
}
