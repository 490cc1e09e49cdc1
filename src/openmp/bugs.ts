import type { KnownBug } from '../support/known-bug.ts';

const LLVM = 'https://github.com/llvm/llvm-project';
const RUNTIME = `${LLVM}/tree/llvmorg-19.1.7/offload/DeviceRTL/src`;

/** The override's file has the bug's name, and replaces functions of `target`. */
function bug(name: string, target: string, facts: Omit<KnownBug, 'name' | 'suite' | 'override'>): KnownBug {
  const override = { file: `openmp/device/bugs/${name}.ts`, targets: [`openmp/device/${target}.ts`] };
  return { name, suite: 'openmp', ...facts, override };
}

export const OPENMP_BUGS: readonly KnownBug[] = [
  bug('lock-does-not-exclude', 'locks', {
    verdict: 'race',
    summary: 'The NVIDIA lock retries when its compare-and-swap succeeds, and goes on when it fails.',
    source: `${RUNTIME}/Synchronization.cpp`,
    trigger: 'Threads of two warps in one critical section.',
  }),
  bug('dispatch-table-freed', 'dispatch', {
    verdict: 'out-of-bounds',
    summary: "Thread 0 frees the team's table of loop records while other threads still read it.",
    source: `${RUNTIME}/Workshare.cpp`,
    trigger: 'A dynamic, guided or runtime loop that thread 0 finishes before another warp does.',
  }),
  bug('lone-thread-barrier', 'barrier', {
    verdict: 'deadlock',
    summary: 'A barrier asks whether its caller is the main thread, and not whether the team has one thread.',
    source: `${LLVM}/pull/140786`,
    trigger: 'A barrier inside a one-thread region of a generic kernel.',
  }),
  bug('team-size-wraps', 'mapping', {
    verdict: 'wrong-result',
    summary: "A generic kernel's team size, the block less one warp, wraps to about four billion.",
    source: `${LLVM}/pull/218790`,
    trigger: 'A generic kernel whose block is smaller than a warp.',
  }),
  bug('mode-read-too-early', 'kernel', {
    verdict: 'race',
    summary: 'Threads read the shared SPMD flag during initialisation, before a barrier has published it.',
    source: `${LLVM}/issues/53857`,
    trigger: 'An SPMD kernel of more than one warp.',
  }),
  bug('barrier-counts-idle-threads', 'barrier', {
    verdict: 'barrier-divergence',
    summary: "In SPMD mode a barrier waits for the whole block, and pairs with the region's end in threads outside it.",
    source: `${RUNTIME}/Synchronization.cpp`,
    trigger: 'A barrier in a region that has fewer threads than its SPMD block.',
  }),
  bug('main-warp-serves', 'mapping', {
    verdict: 'wrong-result',
    summary:
      "The main thread's neighbours enter the worker loop and arrive for their warp, so the workers leave early.",
    source: `${RUNTIME}/Kernel.cpp guards against it`,
    trigger: 'A parallel region in a generic kernel, on a lockstep device.',
  }),
];
