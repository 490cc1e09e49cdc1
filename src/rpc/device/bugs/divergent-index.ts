// Lanes that meet in the loop of `open` each keep the index that they had got to.
export const agreeOnIndex = (_mask: u64, index: u32): u32 => index;
