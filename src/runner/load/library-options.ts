import * as z from 'zod';
import { mapping, optionalKeys, whole, word } from '../../scenario/format/fields.ts';
import { deviceName, MAX_DEVICES, MODULE_LOADING } from '../../scenario/format/schema.ts';
import { InputError } from '../../support/errors.ts';
import type { RunOptions } from '../options.ts';
import type { PrepareOptions } from './load.ts';

export interface RunScenarioOptions
  extends PrepareOptions,
    Partial<
      Pick<RunOptions, 'seed' | 'host' | 'checks' | 'timing' | 'maxSteps' | 'timeout' | 'fullTiming' | 'keepGoing'>
    > {}

const OPTIONS = mapping({
  device: deviceName.optional(),
  seed: whole(0).optional(),
  host: word('host', ['workers', 'simulated']).optional(),
  checks: word('level', ['all', 'basic']).optional(),
  timing: z.boolean().optional(),
  fullTiming: z.boolean().optional(),
  keepGoing: z.boolean().optional(),
  maxSteps: whole(1, Number.MAX_SAFE_INTEGER).optional(),
  timeout: z.number().positive().optional(),
  devices: whole(1, MAX_DEVICES).optional(),
  moduleLoading: word('mode', MODULE_LOADING).optional(),
  stdin: z.string().optional(),
  ...optionalKeys(['program', 'openmpRuntime', 'handlers', 'allowDir', 'suppressions', 'target'], z.string().min(1)),
  ...optionalKeys(['sources', 'flags', 'args'], z.array(z.string())),
  ...optionalKeys(['blocks', 'threads'], whole(1)),
} satisfies Record<keyof RunScenarioOptions, z.ZodType>);

/** A caller in JavaScript has no compiler to catch a misspelt option. */
export function checkedOptions(options: RunScenarioOptions): RunScenarioOptions {
  const { data, error } = OPTIONS.safeParse(options);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(`${['options', ...path].join('.')}: ${message}`);
}
