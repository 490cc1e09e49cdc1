import { formatRanges } from '../../support/masks.ts';
import { counted } from '../../support/text.ts';
import { coordinates } from '../device/dim3.ts';
import type { LaunchView } from './views.ts';

const MAX_BLOCKS_LISTED = 2 ** 16;
const MAX_COORDINATES_SHOWN = 4;

/** The indices of a launch's blocks that have ended, ascending. None are listed if there are very many. */
export function exitedBlocks(launch: LaunchView): number[] {
  if (launch.finishedBlocks > MAX_BLOCKS_LISTED) return [];
  const resident = [...launch.gpu.residentBlocks].filter((block) => block.launch === launch);
  const others = new Set([...launch.skipped, ...resident.map(({ index }) => index)]);
  const seen = Array.from({ length: launch.startedBlocks + launch.skipped.length }, (_, index) => index);
  return seen.filter((index) => !others.has(index));
}

/** "block 3", "blocks 0-3, 8" or "blocks (0, 1, 0), (1, 1, 0)". The indices must ascend. */
export function describeBlocks({ request, blockCount }: LaunchView, indices: readonly number[]): string {
  const noun = indices.length === 1 ? 'block' : 'blocks';
  if (request.grid[0] === blockCount) return `${noun} ${formatRanges(indices)}`;
  const shown = indices
    .slice(0, MAX_COORDINATES_SHOWN)
    .map((index) => `(${coordinates(index, request.grid).join(', ')})`);
  const more = indices.length - shown.length;
  return `${noun} ${shown.join(', ')}${more > 0 ? ` and ${counted(more, 'other')}` : ''}`;
}
