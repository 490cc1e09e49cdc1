/*
 * What LLVM's offload plugin writes into a device image when it loads one, and what clang defines when it links LLVM's runtime.
 * The layouts are those of offload/include/Shared/Environment.h, which are the same from LLVM 19 to 23.
 */
import type { Program, Variable } from '../isa/program.ts';
import type { Device } from '../sim/index.ts';
import { assumptionsIn } from './variables.ts';

const ENVIRONMENT = '__omp_rtl_device_environment';
const POOL_DESCRIPTOR = '__omp_rtl_device_memory_pool';
const POOL = 'lanewise.pool';
/** As in our runtime, a tick of the clock is a nanosecond. */
const TICKS_PER_SECOND = 1_000_000_000n;

function environmentOf({ multiprocessors, residentWarps }: Device): Uint8Array {
  const bytes = new Uint8Array(48);
  const fields = new DataView(bytes.buffer);
  // One device, whose number is 0. There is no debugging, no dynamic shared memory and no table of indirect calls.
  fields.setUint32(4, 1, true);
  fields.setBigUint64(16, TICKS_PER_SECOND, true);
  fields.setBigUint64(40, BigInt(multiprocessors * residentWarps), true);
  return bytes;
}

export function withPluginValues(
  program: Program,
  device: Device,
  flags: readonly string[],
  poolBytes: number,
): Program {
  const promised = Object.entries(assumptionsIn(flags)).filter(([, value]) => value !== 0);
  const values = new Map<string, Pick<Variable, 'data' | 'relocations'>>([
    ...promised.map(([name, value]) => [name, { data: Uint8Array.of(value) }] as const),
    [ENVIRONMENT, { data: environmentOf(device) }],
    [
      POOL_DESCRIPTOR,
      {
        data: new Uint8Array(BigUint64Array.of(0n, BigInt(poolBytes)).buffer),
        relocations: [{ offset: 0, size: 8, symbol: POOL, addend: 0 }],
      },
    ],
  ]);
  const variables = program.variables.map((variable): Variable => {
    const value = values.get(variable.name);
    return value?.data && value.data.length <= variable.size ? { ...variable, ...value } : variable;
  });
  const descriptor = variables.find(({ name }) => name === POOL_DESCRIPTOR);
  if (!descriptor) return { ...program, variables };
  const { location } = descriptor;
  const pool: Variable = {
    name: POOL,
    sourceName: 'the device memory pool',
    linkage: 'internal',
    space: 'global',
    size: poolBytes,
    align: 256,
    location,
  };
  // It comes first, and so lies lowest. LLVM 19 measures the pool's end from the address of the descriptor.
  return { ...program, variables: [pool, ...variables] };
}
