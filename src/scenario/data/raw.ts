import type { Place } from '../format/place.ts';
import { ELEMENTS, type ElementType } from './elements.ts';

const HEAD_BYTES = 4096;
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
const NUMBERS = /^[\s\d.,;e+\-[\]"]*$/i;
const SEPARATED_NUMBERS = /\d"?[\s,;]/;
const TEXT_NAME = /\.(csv|tsv|json|mtx)$/i;
const CONTAINER_NAME = /\.(gz|bz2|xz|zst|zip|pt|pth|pkl|mat|h5|hdf5|safetensors|parquet|xlsx)$/i;

/** Text whose lines are mostly numbers. It may have a title or a header. */
function isTable(head: string): boolean {
  if (head.length < 8 || /[^\P{Cc}\s]/u.test(head) || !SEPARATED_NUMBERS.test(head)) return false;
  const lines = head.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  return 2 * lines.filter((line) => NUMBERS.test(line)).length >= lines.length;
}

/** Refuses a file whose bytes would be taken for values that nobody meant. A buffer of bytes may hold any format. */
export function checkRaw(name: string, file: Uint8Array, type: ElementType, place: Place): void {
  const head = new TextDecoder().decode(file.subarray(0, HEAD_BYTES));
  if (head.startsWith(LFS_POINTER))
    throw place.error(`${name} is a Git LFS pointer, not the data`, 'Run `git lfs pull`.');
  if (ELEMENTS[type].size === 1) return;
  const hint =
    'A `file` holds raw little-endian values, or is a .npy array. Convert it, or list the values under `data`.';
  if (TEXT_NAME.test(name) || isTable(head)) {
    throw place.error(`${name} is text, not raw ${type}`, hint);
  }
  if (CONTAINER_NAME.test(name)) throw place.error(`${name} is a compressed or structured file, not raw ${type}`, hint);
}
