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
