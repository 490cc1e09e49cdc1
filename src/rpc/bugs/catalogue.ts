import type { DeviceOverride, KnownBug } from '../../sim/known-bug.ts';

const review = (number: number): string => `https://reviews.llvm.org/D${number}`;

export function override(file: string, ...targets: string[]): DeviceOverride {
  return { file: `rpc/device/${file}.ts`, targets: targets.map((target) => `rpc/device/${target}.ts`) };
}

export const RPC_BUGS: readonly KnownBug[] = [
  {
    name: 'stale-outbox',
    suite: 'rpc',
    verdict: 'deadlock',
    summary: "A lane that leaves a stream's loop early misses handovers, and its copy of the outbox goes stale.",
    source: review(150992),
    trigger: 'Lanes whose streams differ by an odd number of packets, and then another operation on the port.',
    override: override('bugs/stale-outbox', 'port', 'streams'),
  },
];
