/** A browser has no disk to keep lowered host code on. */
export const lowerOrRecall = <Lowered>(_assembly: string, _key: unknown, lower: () => Lowered): Lowered => lower();
