import type { Problem } from '../../messages.ts';

export const badPivot = (call: string, pivot: number, rows: number): Problem => [
  'out-of-bounds',
  `${call} meets the pivot ${pivot}, and its matrix has rows 1 to ${rows}.`,
  'Pass the pivots that the factorisation wrote.',
];

export const stageTooEarly = (call: string): Problem => [
  'launch',
  `${call} is called before the stage whose result it needs.`,
];

export const inPlace = (call: string): Problem => [
  'race',
  `${call} is given one array as a factor and as its output, so it overwrites values that it has yet to read.`,
  'Write the product to another array.',
];
