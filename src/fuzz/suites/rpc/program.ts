import fc from 'fast-check';
import { INLINE_BYTES, PACKET_BYTES } from '../../../rpc/device/wire.ts';
import { type Shape, shapes, threadsOf } from '../shapes.ts';
import type { Constraints } from '../suite.ts';
import { weighted } from '../weighted.ts';

/** In the order of the kernel's own list. */
export const SERVICES = ['none', 'noop', 'increment', 'stream', 'ending in receive', 'ending in send'] as const;
export type Service = (typeof SERVICES)[number];

/** One call by every thread. Each list is dealt round the threads, `stride` at a time, which makes the masks. */
export interface Round {
  readonly services: readonly Service[];
  readonly sizes: readonly number[];
  readonly stride: number;
}

export interface RpcProgram {
  readonly rounds: readonly Round[];
  readonly shape: Shape;
  readonly ports: number;
  readonly servers: number;
  /** The device owes no warp progress. It then gets as many ports and servers as make that safe. */
  readonly isUnfair: boolean;
}

const MAX_PACKETS = 4;

/** At and beside each size where one more packet is needed, whether or not the first has room for data. */
const EDGES = Array.from({ length: MAX_PACKETS - 1 }, (_, packets) => packets * PACKET_BYTES)
  .flatMap((full) => [full, full + INLINE_BYTES])
  .flatMap((edge) => [edge - 1, edge, edge + 1])
  .filter((size) => size >= 0);

const service = weighted<Service>(
  ['none', 2],
  ['noop', 6],
  ['increment', 4],
  ['stream', 4],
  ['ending in receive', 1],
  ['ending in send', 1],
);
const size = fc.oneof(
  { arbitrary: weighted(...EDGES.map((edge) => [edge, 1] as const)), weight: 3 },
  fc.nat(MAX_PACKETS * PACKET_BYTES),
);

const round: fc.Arbitrary<Round> = fc.record({
  services: fc.oneof(
    fc.array(service, { minLength: 1, maxLength: 1 }),
    fc.array(service, { minLength: 1, maxLength: 4 }),
  ),
  sizes: fc.array(size, { minLength: 1, maxLength: 5 }),
  stride: weighted([1, 6], [2, 2], [3, 1], [16, 1], [32, 1]),
});

export function rpcPrograms(constraints: Constraints = {}): fc.Arbitrary<RpcProgram> {
  return fc.record({
    rounds: fc.oneof(...[1, 2, 2, 4].map((maxLength) => fc.array(round, { minLength: 1, maxLength }))),
    shape: shapes(constraints),
    // The 33rd has its lock in a second word.
    ports: weighted([1, 6], [2, 6], [3, 2], [8, 1], [33, 1]),
    servers: weighted([1, 3], [2, 2], [3, 1]),
    isUnfair: weighted([false, 7], [true, 1]),
  });
}

export interface Call {
  readonly service: Service;
  readonly size: number;
}

/** One for each thread in each round. */
export function callsOf({ rounds, shape }: RpcProgram): Call[] {
  return rounds.flatMap(({ services, sizes, stride }) =>
    Array.from({ length: shape.blocks * threadsOf(shape) }, (_, thread) => {
      const place = Math.floor(thread / stride);
      const service = services[place % services.length];
      return { service, size: service === 'stream' ? sizes[place % sizes.length] : 0 };
    }),
  );
}
