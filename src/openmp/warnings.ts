import type { Finding } from '../support/findings.ts';

export type Wording = (...args: readonly bigint[]) => Pick<Finding, 'message' | 'hint'>;

/** Where LLVM's runtime would surprise someone who has read the specification, by the native that reports it. */
export const WARNINGS: Readonly<Record<string, Wording>> = {
  'openmp.icv-leak': () => ({
    message:
      "An ICV set inside a parallel region leaks to the whole team and outlasts the region. OpenMP keeps it private to the thread, but LLVM's runtime does so only after a task or a serialised region has run.",
    hint: 'Set it before the region, or use a clause.',
  }),
  'openmp.serialized': () => ({
    message:
      "This parallel region is silently serialised: once a team has run a task, a nested region or an if(0) region, LLVM's runtime gives all its later regions one thread.",
    hint: 'Move that construct or this region to a kernel of its own.',
  }),
  'openmp.replicated': (threads) => ({
    message: `This region is serialised in an SPMD kernel, so each of the block's ${threads} threads runs all of it.`,
    hint: 'Launch one thread, or keep tasks, nested regions and false if clauses out of the kernel.',
  }),
  'openmp.too-few-workers': (lanes) => ({
    message: `This parallel region is silently serialised: a generic kernel hands out workers in whole warps of ${lanes}, and the region gets less than one.`,
    hint: "Ask for a multiple of the warp size, and leave a further warp under thread_limit for the team's main thread.",
  }),
  'openmp.active-despite-limit': () => ({
    message: "This region runs in parallel although max-active-levels is 0, which LLVM's runtime never consults.",
    hint: 'Use if(0) or num_threads(1).',
  }),
  'openmp.partial-barrier': (threads, block) => ({
    message: `This barrier is for ${threads} of an SPMD block's ${block} threads. It works here, but LLVM's runtime waits for the whole block, and pairs it with whichever barrier the others reach.`,
    hint: 'Give the region every thread of the block, and keep barriers out of nested regions.',
  }),
  'openmp.lock-traps': () => ({
    message: "OpenMP's lock routines work here, but LLVM's runtime traps in them on AMD GPUs.",
    hint: 'Use critical or atomic.',
  }),
  'openmp.test-lock': () => ({
    message: "omp_test_lock works here, but LLVM's runtime never takes the lock, and returns 0 when it is free.",
    hint: 'Use critical or atomic.',
  }),
};

export const STATE_OUTLIVES_REGION: Wording = () => ({
  message:
    "A thread set an ICV in this region, and LLVM's runtime keeps that copy of its ICVs afterwards, so the thread still sees the region's level.",
  hint: 'Set it before the region, or inside a task.',
});
