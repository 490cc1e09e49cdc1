// A stream's first packet used to hold nothing but its size.
export const INLINE_BYTES = 0;
