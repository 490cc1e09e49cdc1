import type { Scenario } from '../scenario/scenario.ts';
import { DEVICES, type Device } from '../sim/index.ts';
import { DEFAULT_DEVICE, type DeviceName } from '../support/names.ts';

/** The scenario's device, or the one named. Overrides that name a base hold only for that device. */
export function deviceOf({ spec: { device } }: Scenario, name?: DeviceName): Device {
  if (typeof device === 'string') return DEVICES[name ?? device];
  const { base = name ?? DEFAULT_DEVICE, ...overrides } = device;
  return name && name !== base ? DEVICES[name] : { ...DEVICES[base], ...overrides };
}
