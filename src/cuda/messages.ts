// What the CUDA and HIP runtime says to the user.

import type { IncidentalWait } from '../sim/index.ts';
import type { FindingKind } from '../support/findings.ts';
import { counted } from '../support/text.ts';

export type Problem = readonly [kind: FindingKind, message: string, hint?: string];

const FREE_HINT = 'Free each block once, by its first address, with the call that matches the one that allocated it.';

export const badHandle = (call: string, noun: string): Problem => [
  'launch',
  `${call} is given ${noun} that was never created, or has been destroyed.`,
];

export const freedTwice = (call: string, name: string): Problem => [
  'out-of-bounds',
  `${call} frees ${name} twice.`,
  FREE_HINT,
];

export const cannotFree = (call: string): Problem => [
  'out-of-bounds',
  `${call} is given a pointer that it cannot free.`,
  FREE_HINT,
];

export const freedByReset = (call: string, name: string): Problem => [
  'out-of-bounds',
  `${call} fails, since resetting the device has already freed ${name}.`,
  'Free it before the reset, or not at all.',
];

export function copyPastEnd(size: number, writes: boolean, offset: number, name: string, available: number): Problem {
  const place = `${offset > 0 ? `byte ${offset} of ` : ''}${name}`;
  return [
    'out-of-bounds',
    `The host copies ${counted(size, 'byte')} ${writes ? 'to' : 'from'} ${place}, which has ${counted(available, 'byte')}.`,
    'Check the size against the allocation. Both count bytes, not elements.',
  ];
}

export const outsideArray = (call: string, name: string): Problem => [
  'out-of-bounds',
  `${call} is given a region that does not lie within ${name}.`,
  'A copy in two dimensions counts its width in bytes. One in three dimensions counts it in elements.',
];

export const wrongDirection = (call: string, direction: string, role: string, residence: string): Problem => [
  'address-space',
  `${call} is told ${direction}, but its ${role} is in ${residence} memory.`,
  'The destination comes first, then the source.',
];

export const hostPointer = (call: string): Problem => ['address-space', `${call} is given a pointer to host memory.`];

export const notASymbol = (call: string): Problem => [
  'address-space',
  `${call} is given something that is not a device variable.`,
  'Pass the variable itself: not its address, and not its name as a string.',
];

export const inCallback = (call: string): Problem => [
  'protocol',
  `${call} fails, since a stream's host function may not call the runtime.`,
  'Signal another thread from the host function, and make the call there.',
];

export const privatePointer = (kernel: string, parameter: string, space: string): Problem => [
  'address-space',
  `A kernel launches ${kernel} with ${parameter} pointing into ${space} memory, which a child launch cannot reach.`,
  'Keep what a child launch needs in global memory.',
];

export const NOT_A_KERNEL: Problem = ['launch', 'What is launched is not a kernel.'];
export const NO_CONFIGURATION: Problem = ['launch', 'A kernel is called without <<<…>>>.'];
export const tooFewDevices = (count: number, wanted?: number): { text: string; hint: string } => ({
  text: `The program asks ${wanted === undefined ? 'how many devices there are' : `for device ${wanted}`} here, and there ${count === 1 ? 'is one' : `are ${count}`}.`,
  hint: `If it needs more devices, give --devices ${Math.max(wanted ?? 0, count) + 1} or more.`,
});

export const heapPointer = (call: string): Problem => [
  'address-space',
  `${call} is given memory from a kernel's malloc or new, which the runtime cannot copy.`,
  'Have a kernel copy it to memory from cudaMalloc.',
];

export const overlappingCopy = (call: string, bytes: number): Problem => [
  'race',
  `The source and the destination of ${call} overlap by ${counted(bytes, 'byte')}, so it overwrites bytes that it has yet to read.`,
  'Copy through another buffer.',
];

export const uncheckedCall = (call: string, status: string): Problem => [
  'launch',
  `${call} fails with ${status}, and its result is not used.`,
  'Check the status that each call returns.',
];

export const UNCHECKED_LAUNCH_HINT = 'The program never asks for the error: call cudaGetLastError after a launch.';

/** These complete "it cannot be launched:". */
export const sharedNotAllowed = (bytes: number, allowed: number): string =>
  `it has ${counted(bytes, 'byte')} of dynamic shared memory, and more than ${allowed} must first be asked for with cudaFuncSetAttribute`;
export const streamOfOtherDevice = (stream: string, owner: number, current: number): string =>
  `${stream} belongs to device ${owner}, and the current device is ${current}`;
export const tooManyTailLaunches = (limit: number): string =>
  `${limit} launches are already pending, which is the limit`;

export const LAZY_LOADING: IncidentalWait = {
  cause: 'lazy-loading',
  reason:
    'CUDA loads a kernel when it is first used, and loading waits for all the work before it and holds up the launches after it',
  remedy:
    'Load every kernel before the first starts, with cudaFuncGetAttributes or CUDA_MODULE_LOADING=EAGER. CUDA never promises that two kernels run at the same time.',
  orders: false,
};

export const IMPLICIT_SYNCHRONIZATION: IncidentalWait = {
  cause: 'blocking-call',
  reason: 'the driver waits for the whole device before it changes what memory is mapped',
  remedy: 'Make the call before the kernel starts or after it has ended. cudaFreeAsync does not wait.',
  orders: true,
};

export const STAGING_IS_FULL: IncidentalWait = {
  cause: 'blocking-call',
  reason: "a large copy from pageable memory does not fit the driver's staging buffer",
  remedy: 'Copy from memory that cudaMallocHost gave.',
  orders: false,
};

export const QUEUE_IS_FULL: IncidentalWait = {
  cause: 'full-queue',
  reason: "the stream's queue is full",
  remedy: 'Let the first kernel end before queueing a thousand operations behind it.',
  orders: false,
};

export const clusterNotAllowed = (blocks: number, most: number): string =>
  `a cluster has ${blocks} blocks, and more than ${most} need cudaFuncAttributeNonPortableClusterSizeAllowed`;

export const badSparseIndex = (call: string, what: string, index: number): Problem => [
  'out-of-bounds',
  `${call} meets the ${what} ${index}, which is outside its matrix.`,
  "Check the indices against the matrix's size and its index base.",
];
