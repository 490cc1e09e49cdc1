/*
 * The copy engine caches tensor maps, and only an acquiring `fence.proxy.tensormap` has it read one again. This keeps
 * what such a cache could hold for each block, and reports a copy whose map now differs from that.
 */
import { TENSOR_MAP_BYTES } from '../../isa/tensor-map.ts';
import type { BlockView, BulkCopy, Observer, PipelineStep, WarpAction } from '../../sim/index.ts';
import type { AsyncReporter } from './reporter.ts';

interface CachedMap {
  readonly bytes: Uint8Array;
  /** The copy or the fence that read them. */
  readonly reader: WarpAction;
  readonly isFenced: boolean;
}

const bytesAt = ({ warp }: WarpAction, address: number): Readonly<Uint8Array> =>
  warp.process.arena.u8.subarray(address, address + TENSOR_MAP_BYTES);

export class TensorMapCaches implements Observer {
  private readonly caches = new WeakMap<BlockView, Map<number, CachedMap>>();

  constructor(private readonly reporter: AsyncReporter) {}

  bulkCopy(copy: BulkCopy): void {
    const { map, warp } = copy;
    if (map === undefined) return;
    const cache = this.caches.get(warp.block) ?? new Map<number, CachedMap>();
    this.caches.set(warp.block, cache);
    const [cached, bytes] = [cache.get(map), bytesAt(copy, map)];
    if (!cached) cache.set(map, { bytes: bytes.slice(), reader: copy, isFenced: false });
    else if (cached.bytes.some((byte, i) => byte !== bytes[i]))
      this.reporter.staleMap(copy, cached.reader, cached.isFenced);
  }

  /** The fence is taken to cover all of the block's maps, whichever it names. */
  pipelineStep(step: PipelineStep): void {
    const cache = step.instruction.operation === 'tensormap.acquire' && this.caches.get(step.warp.block);
    if (!cache) return;
    for (const map of cache.keys()) cache.set(map, { bytes: bytesAt(step, map).slice(), reader: step, isFenced: true });
  }
}
