import type { DeviceOverride } from '../sim/known-bug.ts';
import { override } from './bugs/catalogue.ts';

/** Earlier forms of the protocol that work, and only cost more. They are linked in as known bugs are. */
export const VARIANTS = {
  'generic-pointers': override('variants/generic-pointers', 'client'),
  'size-alone': override('variants/size-alone', 'streams'),
} satisfies Record<string, DeviceOverride>;
