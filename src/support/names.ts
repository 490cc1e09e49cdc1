// The names that a scenario file can use. They are part of the file format, so a name is never removed or reused.

export const DEVICE_NAMES = ['h100', 'p100', 'mi250', 'rx7900', 'toy'] as const;
export type DeviceName = (typeof DEVICE_NAMES)[number];
export const DEFAULT_DEVICE: DeviceName = 'h100';

export const PROGRESS_NAMES = ['fair', 'lobe', 'obe', 'hsa', 'unfair'] as const;
export type ProgressName = (typeof PROGRESS_NAMES)[number];

export const RPC_VARIANT_NAMES = ['generic-pointers', 'size-alone'] as const;
export type RpcVariantName = (typeof RPC_VARIANT_NAMES)[number];

export const MAX_PORTS = 16384;

/** The algorithms of each collective. */
export const ALGORITHM_NAMES = {
  broadcast: ['eager', 'rendezvous'],
  scatter: ['eager', 'rendezvous'],
  gather: ['eager', 'rendezvous', 'put'],
  reduce: ['binomial-eager', 'binomial-eager-seg', 'tree-put', 'tree-put-seg'],
} as const;
