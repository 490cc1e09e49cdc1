import type { Device } from '../../sim/index.ts';
import type { DeviceName } from '../../support/names.ts';
import { H100_COSTS } from './h100.ts';
import { MI250_COSTS, P100_COSTS, RX7900_COSTS, TOY_COSTS } from './others.ts';
import type { CostTable } from './table.ts';

const COSTS: Record<DeviceName, CostTable> = {
  h100: H100_COSTS,
  p100: P100_COSTS,
  mi250: MI250_COSTS,
  rx7900: RX7900_COSTS,
  toy: TOY_COSTS,
};

/** A device with its cost table. */
export type CostedDevice = Device & { readonly costs: CostTable };

export const withCosts = (device: Device): CostedDevice => ({ costs: COSTS[device.name], ...device });
