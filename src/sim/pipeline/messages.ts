import { Fault, type FindingKind, type Note } from '../../support/findings.ts';
import { formatLanes, maskOf } from '../../support/masks.ts';
import { capitalize, counted } from '../../support/text.ts';
import { stackOf } from '../engine/splits.ts';
import type { MbarrierPlace, WarpAction } from '../events/pipeline.ts';
import { describeAddress } from '../memory/resolve.ts';
import { MAX_MBARRIER_COUNT, type MbarrierState } from './mbarrier-state.ts';

type MbarrierAction = WarpAction & MbarrierPlace;

/** @param doing completes "Lane 0 of warp 0 in block 0 … here", and starts with a verb in the plural. */
function fault(kind: FindingKind, action: WarpAction, doing: string, message: string, hint: string): Fault {
  const { warp, lanes } = action;
  const mask = maskOf(lanes);
  const verb = lanes.length === 1 ? doing.replace(/\w+/, '$&s') : doing;
  const note: Note = {
    text: `${capitalize(warp.describe(mask))} ${verb} here.`,
    stack: stackOf(action),
    threads: warp.identify(mask),
  };
  return new Fault({ kind, severity: 'error', message, notes: [note], hint });
}

/** "mbarrier full[0]", or "mbarrier at byte 16 of storage". */
export const mbarrierNamed = (place: string): string => `mbarrier ${place.startsWith('byte ') ? 'at ' : ''}${place}`;

const nameOf = ({ warp, address }: MbarrierAction): string => mbarrierNamed(describeAddress(warp, 0, address, 8));

export function excessArrivalFault(
  action: MbarrierAction,
  { pending, expected, bytes }: MbarrierState,
  count: number,
): Fault {
  const why =
    pending > 0
      ? `which is ${counted(count, 'arrival')} where the phase lacks only ${pending}`
      : `whose phase has had all its ${counted(expected, 'arrival')}, and is open only for ${counted(Math.abs(bytes), 'byte')} ${bytes < 0 ? 'that nobody expects' : 'in flight'}`;
  return fault(
    'protocol',
    action,
    'arrive',
    `A thread arrives at the ${nameOf(action)}, ${why}. On a GPU that ends the launch.`,
    'Initialise it with the number of arrivals in each phase, and wait for a phase to end before arriving for the next.',
  );
}

export const mbarrierRangeFault = (action: MbarrierAction, count: number, unit: string): Fault =>
  fault(
    'protocol',
    action,
    'set the count',
    `The ${nameOf(action)} would count ${counted(count, unit)}, and it holds at most ${MAX_MBARRIER_COUNT}.`,
    'Check the count, which may be a negative number.',
  );

export const remoteMbarrierFault = (action: MbarrierAction): Fault =>
  fault(
    'address-space',
    action,
    'use it',
    `A thread initialises or waits on the ${nameOf(action)}. Another block's can only be given arrivals and bytes.`,
    "Wait on a barrier of the thread's own block, and have the other block arrive there.",
  );

export const bulkSizeFault = (action: WarpAction, bytes: number, unit: number): Fault =>
  fault(
    'misaligned',
    action,
    'start the copy',
    `A bulk copy has ${counted(bytes, 'byte')}, which is not a multiple of ${unit}.`,
    'Pad the data, or copy its tail with ordinary loads and stores.',
  );

export const emptyMulticastFault = (action: WarpAction): Fault =>
  fault(
    'protocol',
    action,
    'start the copy',
    "A multicast's mask names no block.",
    'Set the bit of each rank that is to get the data.',
  );

export const tensorMapFault = (action: WarpAction, problem: string): Fault =>
  fault(
    'protocol',
    action,
    'start the copy',
    `A tensor copy cannot use its map: ${problem}.`,
    "Check what cuTensorMapEncodeTiled returned, and that the map's bytes reach the kernel.",
  );

export const tensorCopyFault = (action: WarpAction, problem: string): Fault =>
  fault(
    'protocol',
    action,
    'start the copy',
    `A GPU refuses this tensor copy: ${problem}.`,
    'Check its coordinates, which list the innermost first.',
  );

export const tensorMapSpaceFault = (action: WarpAction, space: string): Fault =>
  fault(
    'address-space',
    action,
    'start the copy',
    `A tensor copy's map is in ${space === 'private' ? 'a local variable' : 'shared memory'}, which the copy engine cannot read.`,
    'Pass the map as a const __grid_constant__ parameter, and on by reference, or keep it in global or constant memory.',
  );

export const secondArrivalFault = (action: WarpAction): Fault =>
  fault(
    'protocol',
    action,
    'arrive again',
    "A thread arrives twice in one phase of its cluster's barrier.",
    'Follow each barrier.cluster.arrive with a barrier.cluster.wait.',
  );

export const registerCountFault = (action: WarpAction, held: number, count: number): Fault =>
  fault(
    'protocol',
    action,
    'set the count',
    `setmaxnreg.${count < held ? 'inc lowers' : 'dec raises'} a warp's registers, from ${held} a thread to ${count}.`,
    'Lower the count with .dec and raise it with .inc. The launch bounds decide what it is at first.',
  );

export const partialWarpFault = (action: WarpAction): Fault =>
  fault(
    'barrier-divergence',
    action,
    'reach it',
    `A matrix product needs all 32 lanes of a warp, and has only ${formatLanes(maskOf(action.lanes))}.`,
    'Take it out of branches that divide a warp, and launch whole warps.',
  );

export const descriptorFault = (action: WarpAction, start: number): Fault =>
  fault(
    'out-of-bounds',
    action,
    'start the product',
    `A wgmma's descriptor starts at 0x${start.toString(16)}, which is in no variable of shared memory.`,
    'Make it from __cvta_generic_to_shared, in units of 16 bytes, and check the size of dynamic shared memory.',
  );
