import type { DeviceOverride } from '../support/known-bug.ts';
import type { RpcVariantName } from '../support/names.ts';
import { override } from './bugs/catalogue.ts';

/** Earlier forms of the protocol that work, and only cost more. They are linked in as known bugs are. */
export const VARIANTS = {
  'generic-pointers': override('variants/generic-pointers', 'client'),
  'size-alone': override('variants/size-alone', 'streams'),
} satisfies Record<RpcVariantName, DeviceOverride>;
