// The first client had a single port for the whole GPU.
export const portCount = (): u32 => 1;
