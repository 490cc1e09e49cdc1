import { volume } from '../device/dim3.ts';
import type { LaunchRequest } from '../device/launch.ts';
import { footprintOf } from '../process/launch-footprint.ts';
import type { Process } from '../process/process.ts';
import { traitsOf } from './traits.ts';

/** A thread with a loop counts as so many without one. */
const LOOP_ROUNDS = 16;
const ELEMENT_BYTES = 4;

/** A guess, before a launch starts, at how many elements it will work on. A loop may go through all its buffers. */
export function likelyElementsOf(process: Process, request: LaunchRequest): number {
  const threads = volume(request.grid) * volume(request.block);
  if (!traitsOf(process.image.routine(request.kernel)).hasLoop) return threads;
  const buffers = [...(footprintOf(process, request, 'others') ?? [])];
  return buffers.reduce((most, { size }) => Math.max(most, size / ELEMENT_BYTES), LOOP_ROUNDS * threads);
}
