import * as z from 'zod';
import { FINDING_KINDS } from '../../support/findings.ts';
import { DEFAULT_DEVICE, DEVICE_NAMES, MAX_PORTS, PROGRESS_NAMES, RPC_VARIANT_NAMES } from '../../support/names.ts';
import { ELEMENT_TYPES, type ElementType, type Numeric } from '../data/elements.ts';
import { collectives } from './collectives.ts';
import { either, finite, mapping, numeric, oneOrMore, optionalKeys, whole, word } from './fields.ts';
import { inputs } from './ranges.ts';
import { schedule } from './schedule.ts';
import { suppressionList } from './suppressions.ts';

export const MAX_DEVICES = 16;
export const MODULE_LOADING = ['lazy', 'eager'] as const;

const path = z.string().min(1);
const elementType = word('type', ELEMENT_TYPES);
const values = oneOrMore('a number or a list of numbers', numeric);

/** `--dump` makes a file of each buffer's name, so a name never holds a path. */
const bufferName = z.string().regex(/^[\p{L}_][\p{L}\p{M}\p{N}_.-]*(@(0|[1-9]\d*))?$/u, {
  error: "a buffer's name starts with a letter, and holds only letters, digits, _, . and -",
});

export const deviceName = word('device', DEVICE_NAMES);

const device = either("a device's name, or { base: NAME, ... }", [
  deviceName,
  mapping({
    base: deviceName.optional(),
    lanes: whole(1, 64).optional(),
    reconvergence: word('model', ['lockstep', 'independent']).optional(),
    progress: word('progress model', PROGRESS_NAMES).optional(),
    memory: word('memory model', ['weak', 'sequential']).optional(),
    ...optionalKeys(['multiprocessors', 'threadsPerBlock', 'residentBlocks', 'residentWarps'], whole(1, 4096)),
    ...optionalKeys(['sharedBytesPerBlock', 'residentSharedBytes', 'parameterBytes'], whole(0, 2 ** 20)),
  }),
]);

/** Each runtime has its own catalogue of bugs, so the runner checks the name. */
export const bugName = z.string().toLowerCase();

const host = mapping({
  threads: whole(1, 256).default(1),
  ports: whole(1, MAX_PORTS).optional(),
  variants: z.array(word('variant', RPC_VARIANT_NAMES)).default([]),
});

const fill = either('a number, iota, { random: SEED } or none', [
  numeric,
  word('fill', ['iota', 'none']),
  mapping({ random: whole(0), min: numeric.optional(), max: numeric.optional() }),
]);

const contents = { type: elementType.optional(), data: values.optional(), file: path.optional() };
const buffer = mapping({ ...contents, length: whole(0).optional(), fill: fill.optional() });

const global = mapping({ ...contents, fill: fill.optional() });

/** Lists have the innermost dimension first, as the driver's encoder takes them. */
const tensorMap = mapping({
  buffer: z.string(),
  offset: whole(0).default(0),
  type: word('type', [...ELEMENT_TYPES, 'tf32']).optional(),
  sizes: oneOrMore('a number or a list of numbers', whole(0, 2 ** 32)),
  strides: oneOrMore('a number or a list of numbers', whole(0, 2 ** 40)).optional(),
  box: oneOrMore('a number or a list of numbers', whole(0)),
  elementStrides: oneOrMore('a number or a list of numbers', whole(0)).optional(),
  swizzle: z.literal([0, 32, 64, 128]).default(0),
  interleave: z.literal([0, 16, 32]).default(0),
  fill: word('fill', ['zero', 'nan']).default('zero'),
});
export type TensorMapSpec = z.output<typeof tensorMap>;

/** Exactly one of `buffer`, `struct`, `local`, `tensorMap` and the types says what the argument is. */
export type ArgumentMapping = { readonly [Type in ElementType]?: readonly Numeric[] } & {
  readonly buffer?: string;
  readonly offset?: number;
  readonly struct?: readonly ArgumentSpec[];
  readonly align?: number;
  readonly local?: number;
  readonly tensorMap?: TensorMapSpec;
};
export type ArgumentSpec = string | Numeric | boolean | null | ArgumentMapping;

const argument: z.ZodType<ArgumentSpec> = either('a buffer, a number, null or a mapping such as { i32: 1 }', [
  z.string(),
  numeric,
  z.boolean(),
  z.null(),
  mapping({
    buffer: z.string().optional(),
    offset: whole(-(2 ** 32)).optional(),
    struct: z.array(z.lazy(() => argument)).optional(),
    align: z.literal([1, 2, 4, 8, 16, 32, 64, 128, 256]).optional(),
    local: whole(0).optional(),
    tensorMap: tensorMap.optional(),
    ...optionalKeys(ELEMENT_TYPES, values),
  }),
]);

const dimensions = oneOrMore('a number or [x, y, z]', whole(0)).refine((sizes) => sizes.length <= 3, {
  error: 'expected at most three dimensions',
});

const launch = mapping({
  kernel: z.string(),
  grid: dimensions.optional(),
  block: dimensions.optional(),
  cluster: dimensions.optional(),
  shared: whole(0).default(0),
  args: z.array(argument).default([]),
  sizes: either('polly, or a list of byte counts', [
    word('rule', ['polly']),
    z.array(whole(0, 2 ** 31 - 1)),
  ]).optional(),
  repeat: whole(1).default(1),
  stream: whole(0, 64).optional(),
});

const verdict = word('verdict', ['ok', ...FINDING_KINDS]);

const expectedBuffer = mapping({
  ...contents,
  sha256: z
    .string()
    .toLowerCase()
    .regex(/^[\da-f]{64}$/, { error: 'expected 64 hexadecimal digits' })
    .optional(),
  tolerance: finite.pipe(z.number().min(0)).optional(),
});

const expectedFinding = mapping({
  kind: word('kind', FINDING_KINDS),
  severity: word('severity', ['error', 'warning']).optional(),
  line: whole(1).optional(),
  file: path.optional(),
  message: z.string().optional(),
});

const bounds = either('a number, or { min, max }', [
  finite.transform((value) => ({ min: value, max: value })),
  mapping(optionalKeys(['min', 'max'], finite)).refine(({ min = -Infinity, max = Infinity }) => min <= max, {
    error: 'min is above max',
  }),
]);

const expect = mapping({
  verdict: either('a verdict, or one for each device', [
    verdict,
    z.preprocess(lowerCaseKeys, mapping(optionalKeys([...DEVICE_NAMES, 'default'], verdict))),
  ]).default('ok'),
  findings: z.array(expectedFinding).default([]),
  stats: z.record(z.string(), bounds).default({}),
  stdout: z.string().optional(),
  exit: whole(-(2 ** 31)).optional(),
  buffers: z.record(z.string(), orBareValues(expectedBuffer)).default({}),
});

export const scenarioSchema = mapping({
  // How a JSON file tells an editor of its schema.
  $schema: z.string().optional(),
  version: z.literal(1, { error: 'this Lanewise reads version 1 of the format' }).optional(),
  about: z.string().optional(),
  program: oneOrMore('a file, or a list of files', path),
  compiler: word('compiler', ['clang', 'nvcc']).optional(),
  flags: z.array(z.string()).default([]),
  fileFlags: z.record(path, z.array(z.string())).default({}),
  device: device.default(DEFAULT_DEVICE),
  devices: whole(1, MAX_DEVICES).default(1),
  moduleLoading: word('mode', MODULE_LOADING).optional(),
  registers: z.record(z.string(), whole(1, 512)).default({}),
  runtime: word('runtime', ['cuda', 'opencl']).optional(),
  bugs: z.array(bugName).default([]),
  host: host.prefault({}),
  ranks: whole(1, 1024).default(1),
  collectives: collectives.optional(),
  inputs: inputs.default({}),
  buffers: z.record(bufferName, buffer).default({}),
  globals: z.record(z.string(), orBareValues(global)).default({}),
  stdin: z.string().default(''),
  argv: z.array(either('text', [z.string(), z.number().transform(String)])).default([]),
  argv0: z.string().optional(),
  files: z.record(path, either('text, or { file: PATH }', [z.string(), mapping({ file: path })])).default({}),
  launch: oneOrMore('a launch, or a list of launches', launch).default([]),
  expect: expect.prefault({}),
  suppressions: either('a file, or a list of suppressions', [path, suppressionList]).default([]),
  schedule: schedule.optional(),
});

/** Bare values are short for `{ data: values }`. */
function orBareValues<Spec extends { data?: Numeric[] }>(spec: z.ZodType<Spec>): z.ZodType<Spec> {
  return either('numbers, or a mapping', [values.transform((data) => ({ data }) as Spec), spec]);
}

function lowerCaseKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key.toLowerCase(), entry]));
}

export type ScenarioSpec = z.output<typeof scenarioSchema>;
export type BufferSpec = z.output<typeof buffer>;
export type FillSpec = z.output<typeof fill>;
export type LaunchSpec = z.output<typeof launch>;
export type ExpectedFinding = z.output<typeof expectedFinding>;
export type ExpectedBuffer = z.output<typeof expectedBuffer>;
