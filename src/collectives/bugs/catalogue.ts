import type { KnownBug } from '../../support/known-bug.ts';

const gasnetBug = (number: number): string => `https://gasnet-bugs.lbl.gov/bugzilla/show_bug.cgi?id=${number}`;

export const COLLECTIVE_BUGS: readonly KnownBug[] = [
  {
    name: 'early-gather-all',
    suite: 'collectives',
    verdict: 'wrong-result',
    summary: "Gather-all broadcasts the root's buffer before the other ranks' puts have landed in it.",
    source: 'https://github.com/BerkeleyLab/gasnet, extended-ref/coll/gasnet_refcoll.c in release 2024.5.0',
    trigger: 'A gather-all with DST_IN_SEGMENT, whose blocks are too large to go eagerly.',
  },
  {
    name: 'nested-progress',
    suite: 'collectives',
    verdict: 'trap',
    summary: "A blocking barrier's try runs progress, which tries the same barrier again.",
    source: gasnetBug(3854),
    trigger: "A blocking barrier or a split, while an earlier call's barrier is still open.",
  },
  {
    name: 'flag-before-address',
    suite: 'collectives',
    verdict: 'trap',
    summary: 'A rendezvous sender sees that the receiver is ready before it sees the address.',
    source: gasnetBug(4768),
    trigger: 'Any rendezvous transfer, when the flag overtakes the record.',
  },
  {
    name: 'barrier-without-phase',
    suite: 'collectives',
    verdict: 'deadlock',
    summary: "A barrier sets flags and counts on the order of messages, so the next barrier's flag can be lost.",
    source: 'https://github.com/NVIDIA/nvshmem/pull/36',
    trigger: 'Two barriers in a row, and a rank that gets the messages of both before it looks.',
  },
  {
    name: 'progress-starvation',
    suite: 'collectives',
    verdict: 'deadlock',
    summary: 'A rank stops polling once its own calls are complete, with a send still to make.',
    source: 'https://github.com/NVIDIA/cuDecomp/pull/24',
    trigger: 'A segmented reduction to one rank through scratch space, as the last call of the others.',
  },
];
