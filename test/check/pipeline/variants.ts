/*
 * Pipelines that are right, each beside the ways in which it usually goes wrong. A variant replaces named pieces of its
 * kernel, and `HERE` marks a line that the report must name. The verdicts are model-labelled, from PTX's rules.
 */
export const HERE = '/* here */';

export const PRELUDE = `
  #include <cooperative_groups.h>
  #include <cuda/pipeline>
  #include "hopper.cuh"
  namespace cg = cooperative_groups;
  extern "C" __device__ uint32_t __nvvm_get_smem_pointer(void *);
  #define t threadIdx.x
  #define PTX(text, ...) asm volatile(text ";" ::__VA_ARGS__ : "memory")
  #define PRODUCT(d, a, b) WGMMA_SS("k16.f32.f16.f16", "1, 1, 0, 0", d, descriptor(a, 128, 256, SWIZZLE_NONE), descriptor(b, 128, 256, SWIZZLE_NONE), 1)
  #define REPLACE(field, rest, value) PTX("tensormap.replace.tile." field ".shared::cta.b1024." rest, "r"(smem(draft)), value)
  #define LOAD_ROW PTX("cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {0}], [%2]", "r"(smem(tile)), "l"(map), "r"(smem(&full)))
  typedef cuda::barrier<cuda::thread_scope_block> Barrier;`;

const ring = ({
  full = 'mbar_init(&full[s], 1);',
  empty = 'mbar_init(&empty[s], 2);',
  initialised = '__syncthreads();',
  produced = 'for (int k = 0; k < 6; k++) {',
  acquire = 'MBAR_WAIT(&empty[s], (k / 2 & 1) ^ 1);',
  expect = 'mbar_arrive_expect_tx(&full[s], 256);',
  load = 'bulk_load(tiles[s], in + 64 * k, 256, &full[s]);',
  consumed = 'for (int k = 0; k < 6; k++) {',
  wait = 'MBAR_WAIT(&full[s], k / 2 & 1);',
  read = 'sum += tiles[s][63 - t];',
  converge = '__syncwarp();',
  release = 'if (t % 32 == 0) mbar_arrive(&empty[s]);',
}) => `
  __shared__ alignas(16) int tiles[2][64];
  __shared__ uint64_t full[2], empty[2];
  for (int s = 0; t == 0 && s < 2; s++) {
    ${full}
    ${empty}
  }
  ${initialised}
  if (t == 64) {
    ${produced}
      int s = k % 2;
      ${acquire}
      ${expect}
      ${load}
    }
  } else if (t < 64) {
    int sum = 0;
    ${consumed}
      int s = k % 2;
      ${wait}
      ${read}
      ${converge}
      ${release}
    }
    out[t] = sum;
  }`;

const epilogue = ({
  write = 'tile[t] = k;',
  fence = 'fence_proxy_async();',
  meet = '__syncthreads();',
  store = 'bulk_store(out + 64 * k, tile, 256);',
  commit = 'bulk_commit();',
  wait = 'bulk_wait_read<0>();',
  after = '',
  free = '__syncthreads();',
  rounds = 2,
}) => `
  __shared__ alignas(16) int tile[64];
  for (int k = 0; k < ${rounds}; k++) {
    ${write}
    ${fence}
    ${meet}
    if (t == 0) {
      ${store}
      ${commit}
      ${wait}
      ${after}
    }
    ${free}
  }`;

const scratch = ({
  write = 'out[t] = t;',
  fence = 'PTX("fence.proxy.async.global");',
  meet = '__syncthreads();',
  load = 'mbar_arrive_expect_tx(&full, 256), bulk_load(tile, out, 256, &full);',
}) => `
  __shared__ alignas(16) int tile[64];
  __shared__ uint64_t full;
  if (t == 0) mbar_init(&full, 1);
  __syncthreads();
  ${write}
  ${fence}
  ${meet}
  if (t == 0) ${load}
  MBAR_WAIT(&full, 0);
  out[64 + t] = tile[63 - t];`;

const product = ({
  fill = 'a[i] = a[256 + i] = b[i] = 0;',
  fence = 'fence_proxy_async();',
  meet = '__syncthreads();',
  arrive = 'wgmma_fence();',
  multiply = 'PRODUCT(d, a, b);',
  commit = 'wgmma_commit();',
  wait = 'wgmma_wait<0>();',
  use = 'pin(d); out[t] = d[0];',
}) => `
  __shared__ alignas(128) int a[512], b[256];
  for (int i = t; i < 256; i += blockDim.x) { ${fill} }
  ${fence}
  ${meet}
  float d[16] = {};
  pin(d);
  ${arrive}
  ${multiply}
  ${commit}
  ${wait}
  ${use}`;

const roles = ({ lower = 'release_registers<40>();', raise = 'claim_registers<232>();' }) => `
  if (t < 128) {
    ${lower}
  } else {
    ${raise}
  }
  __syncthreads();`;

const exchange = ({
  write = 'box[t] = rank;',
  first = 'cluster.sync();',
  read = 'out[32 * rank + t] = *cluster.map_shared_rank(&box[t], rank ^ 1);',
  last = 'cluster.sync();',
}) => `
  __shared__ int box[32];
  auto cluster = cg::this_cluster();
  int rank = cluster.block_rank();
  ${write}
  ${first}
  ${read}
  ${last}`;

const mailbox = ({
  init = 'if (t == 0) mbar_init(&full, 1), fence_mbar_init();',
  meet = '__cluster_barrier_arrive_relaxed(); __cluster_barrier_wait();',
  expect = 'if (t == 0) mbar_arrive_expect_tx(&full, 128);',
  send = `PTX("st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.u32 [%0], %1, [%2]", "r"(in_block(box + t, peer)), "r"(t), "r"(in_block(&full, peer)));`,
  wait = 'MBAR_WAIT(&full, 0);',
  read = 'out[32 * peer + t] = box[31 - t];',
}) => `
  __shared__ alignas(16) int box[32];
  __shared__ uint64_t full;
  int peer = cluster_rank() ^ 1;
  ${init}
  ${meet}
  ${expect}
  ${send}
  ${wait}
  ${read}`;

/** As in CUTLASS: each of two blocks loads half of a tile for both, so each needs both blocks' consumers to release it. */
const sharedRing = ({
  empty = 'mbar_init(&empty[s], 2);',
  initialised = 'fence_mbar_init(); cluster_sync();',
  rounds = '4',
  expect = 'mbar_arrive_expect_tx(&full[s], 128);',
  load = 'bulk_multicast(tiles[s] + 16 * rank, in + 32 * k + 16 * rank, 64, &full[s], 3);',
  tail = 'for (int s = 0; s < 2; s++) MBAR_WAIT(&empty[s], 1);',
  read = 'out[32 * rank + t] += tiles[s][t];',
  release = 'if (t < 2) mbar_arrive_remote(&empty[s], t);',
}) => `
  __shared__ alignas(16) int tiles[2][32];
  __shared__ uint64_t full[2], empty[2];
  int rank = cluster_rank();
  for (int s = 0; t == 0 && s < 2; s++) {
    mbar_init(&full[s], 1);
    ${empty}
  }
  ${initialised}
  for (int k = 0; k < ${rounds}; k++) {
    int s = k % 2;
    if (t == 32) {
      MBAR_WAIT(&empty[s], (k / 2 & 1) ^ 1);
      ${expect}
      ${load}
    } else if (t < 32) {
      MBAR_WAIT(&full[s], k / 2 & 1);
      ${read}
      __syncwarp();
      ${release}
    }
  }
  if (t == 32) {
    ${tail}
  }`;

/** A warp of producers copies with cp.async, and has the barrier told when its copies are done. */
const copyRing = ({
  full = 'mbar_init(&full, 32);',
  tell = 'PTX("cp.async.mbarrier.arrive.noinc.shared.b64 [%0]", "r"(smem(&full)));',
  read = 'out[t] += tile[31 - t];',
}) => `
  __shared__ int tile[32];
  __shared__ uint64_t full, empty;
  if (t == 0) {
    ${full}
    mbar_init(&empty, 32);
  }
  __syncthreads();
  for (int k = 0; k < 3; k++) {
    if (t >= 32) {
      MBAR_WAIT(&empty, (k & 1) ^ 1);
      __pipeline_memcpy_async(tile + t - 32, in + t, 4);
      ${tell}
    } else {
      MBAR_WAIT(&full, k & 1);
      ${read}
      mbar_arrive(&empty);
    }
  }`;

/** As Triton does it: a map of one row is made in shared memory, and published. Each round moves it on by a row. */
const remap = ({
  before = '',
  acquire = 'PTX("fence.proxy.tensormap::generic.acquire.gpu [%0], 128", "l"(map));',
  load = 'LOAD_ROW;',
}) => `
  __shared__ alignas(128) int draft[32], tile[32];
  __shared__ uint64_t full;
  int *map = out + 32;
  draft[t] = 0;
  if (t == 0) mbar_init(&full, 1);
  __syncwarp();
  for (int k = 0; k < 2; k++) {
    ${before}
    if (t == 0) {
      REPLACE("global_address", "b64 [%0], %1", "l"(in + 32 * k));
      REPLACE("box_dim", "b32 [%0], 0, %1", "r"(32));
      REPLACE("global_dim", "b32 [%0], 0, %1", "r"(32));
      REPLACE("element_stride", "b32 [%0], 0, %1", "r"(1));
      REPLACE("elemtype", "b32 [%0], %1", "n"(3));
    }
    __syncwarp();
    PTX("tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [%0], [%1], 128", "l"(map), "r"(smem(draft)));
    ${acquire}
    if (t == 0) {
      mbar_arrive_expect_tx(&full, 128);
      ${load}
    }
    MBAR_WAIT(&full, k);
    out[t] += tile[t];
    __syncwarp();
  }`;

const library = ({ setUp, start, wait, read = 'out[t] = tile[63 - t];' }) => `
  __shared__ alignas(16) int tile[64];
  auto block = cg::this_thread_block();
  ${setUp}
  ${start}
  ${wait}
  ${read}`;

const ON_BARRIER = {
  setUp: '__shared__ Barrier done; if (t == 0) init(&done, 64); block.sync();',
  start: 'cuda::memcpy_async(block, tile, in, sizeof tile, done);',
  wait: 'done.arrive_and_wait();',
};
const ON_PIPELINE = {
  setUp:
    '__shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state; auto pipe = cuda::make_pipeline(block, &state);',
  start: 'pipe.producer_acquire(); cuda::memcpy_async(block, tile, in, sizeof tile, pipe); pipe.producer_commit();',
  wait: 'pipe.consumer_wait();',
};
const ON_THREAD = {
  setUp: 'auto pipe = cuda::make_pipeline();',
  start: 'cuda::memcpy_async(tile + t, in + t, 4, pipe); pipe.producer_commit();',
  wait: 'pipe.consumer_wait(); block.sync();',
};
const ON_PRIMITIVES = {
  setUp: '',
  start: '__pipeline_memcpy_async(tile + t, in + t, 4); __pipeline_commit();',
  wait: '__pipeline_wait_prior(0); block.sync();',
};

const at = (code) => `${code} ${HERE}`;

/** Each variant is its pieces, and unless it is right, its verdict and words that the report must have. */
export const FAMILIES = {
  'a ring of bulk loads': {
    kernel: ring,
    block: 96,
    variants: {
      'as it should be': [{}],
      'with the bytes expected after the copy': [
        { expect: '', load: 'bulk_load(tiles[s], in, 256, &full[s]); mbar_arrive_expect_tx(&full[s], 256);' },
      ],
      'with the bytes expected apart from the arrival': [
        { expect: 'PTX("mbarrier.expect_tx.shared.b64 [%0], 256", "r"(smem(&full[s]))); mbar_arrive(&full[s]);' },
      ],
      'that every consumer releases': [
        { empty: 'mbar_init(&empty[s], 64);', converge: '', release: 'mbar_arrive(&empty[s]);' },
      ],
      'whose producer stops a tile early': [
        { produced: 'for (int k = 0; k < 5; k++) {', wait: at('MBAR_WAIT(&full[s], k / 2 & 1);') },
        'deadlock',
        /full\[1\] in block 0 never ends phase 2.*warp 2 in block 0.* has exited/,
      ],
      'whose consumer warp skips tiles': [
        {
          consumed: 'for (int k = 0; k < (t < 32 ? 6 : 2); k++) {',
          release: at('if (t % 32 == 0) mbar_arrive(&empty[s]);'),
        },
        'deadlock',
        /empty\[0\] .* lacks 1 arrival, and warp 1 in block 0.* has exited/,
      ],
      'whose producer starts with the wrong parity': [
        { acquire: at('MBAR_WAIT(&empty[s], k / 2 & 1);') },
        'deadlock',
        /starts with parity 1/,
      ],
      'that counts threads and gets warps': [
        { empty: at('mbar_init(&empty[s], 64);') },
        'deadlock',
        /set to 64 arrivals, and gets 2/,
      ],
      'that is never released': [
        { acquire: at('MBAR_WAIT(&empty[s], (k / 2 & 1) ^ 1);'), release: '' },
        'deadlock',
        /empty\[0\] in block 0 never ends phase 0/,
      ],
      'that expects too many bytes': [
        { expect: at('mbar_arrive_expect_tx(&full[s], 512);') },
        'deadlock',
        /expects 512 bytes and is brought 256/,
      ],
      'that expects elements for bytes': [
        { expect: at('mbar_arrive_expect_tx(&full[s], 64);') },
        'deadlock',
        /expects 64 bytes and is brought 256/,
      ],
      'whose copy tells the wrong stage': [
        { load: at('bulk_load(tiles[s], in, 256, &full[0]);') },
        'deadlock',
        /full\[\d\]/,
      ],
      'with a stage that is not initialised': [
        { full: 'if (s == 0) mbar_init(&full[s], 1);', expect: at('mbar_arrive_expect_tx(&full[s], 256);') },
        'uninitialized',
        /not initialised/,
      ],
      'with no barrier after the initialisation': [
        { initialised: '', full: at('mbar_init(&full[s], 1);') },
        'race',
        /mbarrier's initialisation/,
      ],
      'that expects no bytes': [
        { expect: at('mbar_arrive(&full[s]);') },
        'race',
        /phase of the mbarrier full\[0\] that counts the copy/,
      ],
      'whose consumer never flips its parity': [{ wait: at('MBAR_WAIT(&full[s], 0);') }, 'race|deadlock', /full\[0\]/],
      'whose consumer tries only once': [
        { wait: 'mbar_try_wait(&full[s], k / 2 & 1);', read: at('sum += tiles[s][63 - t];') },
        'race|uninitialized',
        /tiles/,
      ],
      'that is released before it is read': [
        { read: at('if (t % 32 == 0) mbar_arrive(&empty[s]);'), release: 'sum += tiles[s][63 - t];' },
        'race',
        /after their last use/,
      ],
      'that one lane releases for lanes that it has not met': [
        { converge: '', release: at('if (t % 32 == 0) mbar_arrive(&empty[s]);') },
        'race',
        /by a bulk copy/,
      ],
      'that counts one of two consumers': [{ empty: at('mbar_init(&empty[s], 1);') }, 'race|deadlock', /empty\[0\]/],
      'whose producer does not wait': [
        { acquire: '', expect: at('mbar_arrive_expect_tx(&full[s], 256);') },
        'protocol',
        /has had all its 1 arrival/,
      ],
      'with a size that is no multiple of 16': [
        { load: at('bulk_load(tiles[s], in, 248, &full[s]);') },
        'misaligned',
        /248 bytes/,
      ],
      'with a source that is not aligned': [
        { load: at('bulk_load(tiles[s], in + 1, 256, &full[s]);') },
        'misaligned',
        /multiple of 16/,
      ],
      'that overruns its stage': [{ load: at('bulk_load(tiles[1], in, 272, &full[s]);') }, 'out-of-bounds', /tiles/],
    },
  },
  'a bulk store': {
    kernel: epilogue,
    block: 64,
    variants: {
      'as it should be': [{}],
      'with the fence after the barrier': [
        { fence: '', store: 'fence_proxy_async(); bulk_store(out + 64 * k, tile, 256);' },
      ],
      'that is read back after a full wait': [{ wait: 'bulk_wait<0>();', after: 'in[0] = out[64 * k];' }],
      'that reduces into one place': [
        {
          store:
            'PTX("cp.reduce.async.bulk.global.shared::cta.bulk_group.add.s32 [%0], [%1], 256", "l"(out), "r"(smem(tile)));',
        },
      ],
      'with no proxy fence': [{ fence: at('__threadfence();') }, 'race', /no fence.proxy.async/],
      'with a proxy fence for global memory': [
        { fence: 'PTX("fence.proxy.async.global");', write: at('tile[t] = k;') },
        'race',
        /no fence.proxy.async/,
      ],
      'with the fence before the stores': [
        { write: 'fence_proxy_async();', fence: at('tile[t] = k;') },
        'race',
        /no fence.proxy.async/,
      ],
      'that only its own thread fences, before the barrier': [
        { write: at('tile[t] = k;'), fence: 'if (t == 0) fence_proxy_async();' },
        'race',
        /no fence.proxy.async/,
      ],
      'with no barrier before it': [{ write: at('tile[t] = k;'), meet: '' }, 'race', /tile/],
      'that is not committed': [{ commit: '', wait: at('bulk_wait_read<0>();') }, 'race', /in no committed group/],
      'that the wait leaves in flight': [
        { wait: at('bulk_wait_read<1>();') },
        'race',
        /No cp.async.bulk.wait_group.read covers it/,
      ],
      'with no barrier after the wait': [{ free: '', write: at('tile[t] = k;') }, 'race', /in flight|by a bulk copy/],
      'that is read back after a wait for its source': [
        { wait: at('bulk_wait_read<0>();'), after: 'in[0] = out[64 * k];' },
        'race',
        /only until the source was read/,
      ],
      'that outlives its block': [
        { rounds: 1, wait: '', store: at('bulk_store(out, tile, 256);') },
        'warning',
        /block exits while/,
      ],
      'of memory that nothing has written': [
        { write: '', store: at('bulk_store(out + 64 * k, tile, 256);') },
        'uninitialized',
        /tile/,
      ],
    },
  },
  'a bulk load of what the kernel has stored': {
    kernel: scratch,
    block: 64,
    variants: {
      'as it should be': [{}],
      "through nvcc's own name for a shared address": [
        {
          load: 'mbar_arrive_expect_tx(&full, 256), bulk_load(__cvta_shared_to_generic(__nvvm_get_smem_pointer(tile)), out, 256, &full);',
        },
      ],
      'with a proxy fence for all memory': [{ fence: 'PTX("fence.proxy.async");' }],
      'that a cp.async takes the place of': [
        {
          fence: '',
          meet: '__syncthreads(); __pipeline_memcpy_async(tile + t, out + 63 - t, 4); __pipeline_commit(); __pipeline_wait_prior(0); __syncthreads();',
          load: 'mbar_arrive_expect_tx(&full, 16), bulk_load(tile, in, 16, &full);',
        },
      ],
      'with no proxy fence': [{ fence: at('__threadfence();') }, 'race', /no fence.proxy.async for global memory/],
      'with a proxy fence for shared memory': [
        { write: at('out[t] = t;'), fence: 'cuda::device::experimental::fence_proxy_async_shared_cta();' },
        'race',
        /no fence.proxy.async for global memory/,
      ],
    },
  },
  'a wgmma': {
    kernel: product,
    block: 128,
    variants: {
      'as it should be': [{}],
      'that is chained, and waited for in two steps': [
        { commit: 'wgmma_commit(); PRODUCT(d, a, b); wgmma_commit(); wgmma_wait<1>();' },
      ],
      'whose operand one warp overwrites after its own wait': [
        { use: 'pin(d); out[t] = d[0]; if (t == 0) b[0] = 1, a[511] = 1;' },
      ],
      'with no proxy fence': [{ fence: '', multiply: at('PRODUCT(d, a, b);') }, 'race', /no fence.proxy.async/],
      'with no barrier before it': [
        { meet: '', multiply: at('PRODUCT(d, a, b);') },
        'race',
        /a fence.proxy.async and a barrier between/,
      ],
      'with no wgmma.fence': [{ arrive: '', multiply: at('PRODUCT(d, a, b);') }, 'warning', /no wgmma.fence/],
      'whose result is used with no wait': [{ wait: '', use: at('out[t] = d[0];') }, 'race', /uses the result/],
      'whose result the wait leaves in flight': [{ wait: at('wgmma_wait<1>();') }, 'race', /uses the result/],
      'that is not committed': [{ commit: '', wait: at('wgmma_wait<0>();') }, 'race', /uses the result/],
      'whose operand is overwritten before the wait': [
        { commit: at('wgmma_commit(); __syncthreads(); b[t] = 1;') },
        'race',
        /a wgmma that reads it/,
      ],
      'that one warp leaves out': [
        { arrive: 'if (t >= 96) return; wgmma_fence();', multiply: at('PRODUCT(d, a, b);') },
        'deadlock',
        /warp 3 in block 0 has exited/,
      ],
      'that half a warp leaves out': [
        { arrive: 'if (t >= 112) return; wgmma_fence();', multiply: at('PRODUCT(d, a, b);') },
        'barrier-divergence',
        /all 32 lanes/,
      ],
      'whose unwritten rows and columns are discarded': [
        {
          fill: 'a[i] = 0; if (i < 192) b[i] = 0;',
          use: 'pin(d); if (t < 64) out[t] = d[0] + d[11];',
        },
      ],
      'of an unwritten row': [
        {
          fill: 'b[i] = a[i] = 0; if (i < 255) a[256 + i] = 0;',
          multiply: at('PRODUCT(d, a, b);'),
          use: 'pin(d); out[t] = d[2];',
        },
        'uninitialized',
        /Lanes 28-31 of warp 3/,
      ],
      'of an unwritten column': [
        {
          fill: 'a[i] = a[256 + i] = 0; if (i < 255) b[i] = 0;',
          multiply: at('PRODUCT(d, a, b);'),
          use: 'pin(d); out[t] = d[13];',
        },
        'uninitialized',
        /byte 1020 of b|b\[255\]/,
      ],
      'of an unwritten column of a transposed operand': [
        {
          fill: 'a[i] = a[256 + i] = 0; if (i != 1) b[i] = 0;',
          multiply: at(
            'WGMMA_SS("k16.f32.f16.f16", "1, 1, 0, 1", d, descriptor(a, 128, 256, SWIZZLE_NONE), descriptor(b, 128, 256, SWIZZLE_NONE), 1);',
          ),
          use: 'pin(d); if (t < 32) out[t] = d[0] + d[4];',
        },
        'uninitialized',
        /Lanes 1, 5, 9/,
      ],
      'that reads past its tile': [{ multiply: at('PRODUCT(d, a + 64, b);') }, 'out-of-bounds', /but a has/],
    },
  },
  'registers that pass between roles': {
    kernel: roles,
    block: 384,
    attributes: '__launch_bounds__(384, 1)',
    variants: {
      'within the pool': [{}],
      'beyond the pool': [{ raise: at('claim_registers<240>();') }, 'deadlock', /168 for each of its 384 threads/],
      'of which too few are given up': [{ lower: at('release_registers<56>();') }, 'deadlock', /set to 56/],
      'that are given up too late': [
        { lower: '__syncthreads(); release_registers<40>();', raise: at('claim_registers<232>(); __syncthreads();') },
        'deadlock',
        /no warp gives up/,
      ],
    },
  },
  "an exchange through a peer's shared memory": {
    kernel: exchange,
    grid: 2,
    attributes: '__cluster_dims__(2)',
    variants: {
      'as it should be': [{}],
      'with a split barrier': [{ first: 'cluster.barrier_arrive(); in[t + 32 * rank] = 1; cluster.barrier_wait();' }],
      'with a fence and a relaxed arrival': [
        { first: '__threadfence_cluster(); __cluster_barrier_arrive_relaxed(); __cluster_barrier_wait();' },
      ],
      'whose barrier some lanes leave by exiting': [{ write: 'if (t >= 16) return; box[t] = rank;' }],
      'with a relaxed arrival alone': [
        { write: at('box[t] = rank;'), first: '__cluster_barrier_arrive_relaxed(); __cluster_barrier_wait();' },
        'race',
        /Two blocks of a cluster/,
      ],
      "with only the block's barrier before it": [
        { first: '__syncthreads();', read: at('out[32 * rank + t] = *cluster.map_shared_rank(&box[t], rank ^ 1);') },
        'race',
        /to have started/,
      ],
      "with only the block's barrier after it": [{ last: at('__syncthreads();') }, 'out-of-bounds', /exit/],
      'with a rank that the cluster lacks': [
        { read: at('out[t] = *cluster.map_shared_rank(&box[t], rank + 2);') },
        'out-of-bounds',
        /rank [23], and its cluster has 2 blocks/,
      ],
      'that waits without arriving': [{ first: at('cluster.barrier_wait();') }, 'deadlock', /without having arrived/],
      'that arrives twice': [{ first: at('cluster.barrier_arrive(); cluster.sync();') }, 'protocol', /arrives twice/],
      'in which one block waits for a flag first': [
        { first: at('while (rank == 1 && !atomicAdd(in, 0)) {} cluster.sync(); atomicExch(in, 1);') },
        'deadlock',
        /cluster/,
      ],
    },
  },
  "words sent to a peer's mailbox": {
    kernel: mailbox,
    grid: 2,
    attributes: '__cluster_dims__(2)',
    variants: {
      'as they should be': [{}],
      'with no fence after the initialisation': [{ init: at('if (t == 0) mbar_init(&full, 1);') }, 'race', /initialis/],
      'that are read with no wait': [
        { wait: '', read: at('out[32 * peer + t] = box[31 - t]; cluster_sync();') },
        'race',
        /box/,
      ],
      'of which fewer come than are expected': [
        { expect: at('if (t == 0) mbar_arrive_expect_tx(&full, 256);') },
        'deadlock',
        /expects 256 bytes and is brought 128/,
      ],
      "that are awaited on the peer's barrier": [
        { wait: at('MBAR_WAIT(cg::this_cluster().map_shared_rank(&full, peer), 0);') },
        'address-space',
        /Another block's/,
      ],
    },
  },
  'a ring that two blocks share': {
    kernel: sharedRing,
    grid: 2,
    block: 64,
    attributes: '__cluster_dims__(2)',
    variants: {
      'as it should be': [{}],
      "that ends with the cluster's barrier": [{ tail: '} cluster_sync(); {' }],
      'whose producer does not wait for the last releases': [
        { tail: '', release: at('if (t < 2) mbar_arrive_remote(&empty[s], t);') },
        'out-of-bounds',
        /empty.*exit/,
      ],
      "with only the block's barrier after the initialisation": [
        { empty: at('mbar_init(&empty[s], 2);'), initialised: 'fence_mbar_init(); __syncthreads();' },
        'race',
        /cluster/,
      ],
      "that expects only its own block's bytes": [
        { expect: at('mbar_arrive_expect_tx(&full[s], 64);') },
        'race|deadlock',
        /full/,
      ],
      'that each block releases only to itself': [
        {
          empty: 'mbar_init(&empty[s], 1);',
          load: at('bulk_multicast(tiles[s] + 16 * rank, in + 32 * k + 16 * rank, 64, &full[s], 3);'),
          release: 'if (t == 0) mbar_arrive(&empty[s]);',
          tail: '} cluster_sync(); {',
        },
        'race',
        /every block in the mask/,
      ],
      "that counts the peer's releases and does not get them": [
        { empty: at('mbar_init(&empty[s], 2);'), release: 'if (t == 0) mbar_arrive(&empty[s]);' },
        'deadlock',
        /set to 2 arrivals, and gets 1/,
      ],
      'of which one block takes fewer tiles': [
        {
          rounds: '4 - rank',
          load: at('bulk_multicast(tiles[s] + 16 * rank, in + 32 * k + 16 * rank, 64, &full[s], 3);'),
          tail: '} cluster_sync(); {',
        },
        'deadlock',
        /full\[1\] in block 0.*lacks 64 bytes, and warp 1 in block 1/,
      ],
    },
  },
  'a ring of cp.async': {
    kernel: copyRing,
    block: 64,
    variants: {
      'as it should be': [{}],
      'whose producers also arrive themselves': [
        { tell: 'PTX("cp.async.mbarrier.arrive.shared.b64 [%0]", "r"(smem(&full))); mbar_arrive(&full);' },
      ],
      'whose producers wait, and then arrive': [
        { tell: '__pipeline_commit(); __pipeline_wait_prior(0); mbar_arrive(&full);' },
      ],
      'whose producers arrive with their copies in flight': [
        { tell: 'mbar_arrive(&full);', read: at('out[t] += tile[31 - t];') },
        'race',
        /cp\.async/,
      ],
      'that lacks .noinc': [
        { tell: at('PTX("cp.async.mbarrier.arrive.shared.b64 [%0]", "r"(smem(&full)));') },
        'deadlock',
        /noinc/,
      ],
    },
  },
  'a tensor map that a kernel changes': {
    kernel: remap,
    variants: {
      'as it should': [{}],
      'with no fence': [{ acquire: '', load: at('LOAD_ROW;') }, 'race', /copy here used the old map/],
      'with the fence before the change': [
        { acquire: '', before: at('PTX("fence.proxy.tensormap::generic.acquire.gpu [%0], 128", "l"(map));') },
        'race',
        /came before the change/,
      ],
    },
  },
  "the library's copies": {
    kernel: library,
    block: 64,
    variants: {
      'on a barrier': [ON_BARRIER],
      'on a pipeline': [ON_PIPELINE],
      "on a thread's pipeline": [ON_THREAD],
      'by the primitives': [ON_PRIMITIVES],
      'on a barrier that is not waited for': [
        { ...ON_BARRIER, wait: 'block.sync();', read: at('out[t] = tile[63 - t];') },
        'race',
        /mbarrier done/,
      ],
      'on a barrier that counts too many': [
        { ...ON_BARRIER, setUp: at('__shared__ Barrier done; if (t == 0) init(&done, 65); block.sync();') },
        'deadlock',
        /set to 65 arrivals, and gets 64/,
      ],
      'on a pipeline that is not committed': [
        { ...ON_PIPELINE, start: 'pipe.producer_acquire();', wait: at('pipe.consumer_wait();') },
        'deadlock',
        /never ends phase 0/,
      ],
      'on a pipeline that is acquired too often': [
        { ...ON_PIPELINE, start: at('for (int i = 0; i < 3; i++) pipe.producer_acquire(), pipe.producer_commit();') },
        'deadlock',
        /never ends phase 0/,
      ],
      "on a thread's pipeline, with no barrier": [
        { ...ON_THREAD, wait: at('pipe.consumer_wait();') },
        'race',
        /nothing orders that wait/,
      ],
      'by the primitives, with a group left in flight': [
        { ...ON_PRIMITIVES, wait: at('__pipeline_wait_prior(1); block.sync();') },
        'race',
        /No cp.async.wait_group covers it/,
      ],
      'whose source is overwritten in flight': [
        { ...ON_PRIMITIVES, wait: at('in[t] = 1; __pipeline_wait_prior(0); block.sync();') },
        'race',
        /copy from it/,
      ],
    },
  },
};
