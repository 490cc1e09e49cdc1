/**
 * Where a swizzle of `width` bytes puts a byte of shared memory. It permutes the 16-byte pieces of each 128-byte line by
 * the number of that line, so it acts on the whole address, and not on the offset in a tile. A width of 0 is none.
 * @param firstLine is taken from the line's number: a `wgmma` descriptor's base offset.
 */
export const swizzled = (address: number, width: number, firstLine = 0): number =>
  width === 0 ? address : address ^ ((((address >> 7) - firstLine) & ((width >> 4) - 1)) << 4);
