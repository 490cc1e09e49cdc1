/** Thrown for a construct that cannot be lowered. It becomes an error only if a kernel can reach it. */
export class Unsupported extends Error {}

export function unsupported(construct: string): never {
  throw new Unsupported(`${construct} is not supported`);
}

export function malformed(cause: string): never {
  throw new Unsupported(`malformed IR: ${cause}`);
}
