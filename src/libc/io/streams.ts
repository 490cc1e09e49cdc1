/** The standard streams, as the low bits of a `FILE *` name them. Device code has the same numbers in rpc/device/wire.ts. */
export const STDIN = 1;
export const STDOUT = 2;
export const STDERR = 3;
