import { addressOf, blockDim, blockIdx, gridDim, kernel, threadIdx } from 'lanewise/device';

declare function rpc_test_noop(): void;
declare function rpc_test_increment(value: u64): u64;
declare function rpc_test_interface(endsWithSend: u32): u64;
declare function rpc_test_stream(data: Ptr<void>, size: u64, echo: Ptr<void>): u64;

enum Service {
  None,
  Noop,
  Increment,
  Stream,
  EndingInReceive,
  EndingInSend,
}

/** `services`, `sizes` and `results` have an entry for each thread in each round, and `echoes` has `room` bytes. */
export const calls = kernel(
  (
    services: Global<u8>,
    sizes: Global<u32>,
    results: Global<u32>,
    text: Global<u8>,
    echoes: Global<u8>,
    rounds: u32,
    room: u32,
  ) => {
    const threads = gridDim.x * blockDim.x;
    for (let at = blockIdx.x * blockDim.x + threadIdx.x; at < rounds * threads; at += threads) {
      const service = services[at];
      if (service === Service.Noop) {
        rpc_test_noop();
      } else if (service === Service.Increment) {
        results[at] = u32(rpc_test_increment(at));
      } else if (service === Service.Stream) {
        results[at] = u32(rpc_test_stream(addressOf(text[at]), sizes[at], addressOf(echoes[at * room])));
      } else if (service === Service.EndingInSend) {
        // The lanes on one port must all do the same, so each ending has its own call.
        results[at] = u32(rpc_test_interface(1));
      } else if (service !== Service.None) {
        results[at] = u32(rpc_test_interface(0));
      }
    }
  },
);
