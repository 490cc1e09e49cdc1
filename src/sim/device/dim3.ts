export type Dim3 = readonly [number, number, number];

export const volume = ([x, y, z]: Dim3): number => x * y * z;

/** x varies fastest. */
export function coordinates(index: number, [x, y]: Dim3): Dim3 {
  return [index % x, Math.floor(index / x) % y, Math.floor(index / x / y)];
}
