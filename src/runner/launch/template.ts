import { Document, isCollection } from 'yaml';
import type { KernelParameter, Program } from '../../isa/program.ts';
import { type ElementType, isFloat } from '../../scenario/data/elements.ts';
import { Place } from '../../scenario/format/place.ts';
import type { DeviceName } from '../../support/names.ts';
import { declarationOf } from './abi.ts';
import { isLocal } from './arguments.ts';
import { findKernel, kernelName, kernelsOf } from './symbols.ts';

/** One block, and buffers long enough for a square matrix of its size, or for a size passed in every integer. */
const THREADS = 64;
const LENGTH = THREADS * THREADS;

/** The first that matches a pointer's source type gives its elements. */
const POINTEES: readonly [RegExp, ElementType][] = [
  [/\bdouble\d*\b|\bf64\b/, 'f64'],
  [/\bfloat\d*\b|\bf32\b/, 'f32'],
  [/\b(__)?(nv|hip)_bfloat16\d?\b|\b__bf16\b/, 'bf16'],
  [/\b(__)?half\d*\b|\b_Float16\b/, 'f16'],
  [/\bunsigned long\b|\bulong|\bsize_t\b|\buint64_t\b|\bu64\b/, 'u64'],
  [/\blong|\bint64_t\b|\bi64\b/, 'i64'],
  [/\bunsigned short\b|\bushort|\buint16_t\b|\bu16\b/, 'u16'],
  [/\bshort|\bint16_t\b|\bi16\b/, 'i16'],
  [/\bunsigned char\b|\buchar|\buint8_t\b|\bu8\b|\bbool\b/, 'u8'],
  [/\bchar|\bint8_t\b|\bi8\b/, 'i8'],
  [/\bunsigned\b|\buint|\bu32\b/, 'u32'],
];

export interface TemplateOptions {
  readonly file: string;
  /** The program's path as the scenario will have it. */
  readonly path: string;
  readonly flags?: readonly string[];
  readonly device: DeviceName;
  readonly kernel?: string;
}

/** A scenario that launches one kernel, with a buffer for each pointer and a plain value for everything else. */
export function scenarioTemplate(
  program: Program,
  { file, path, flags, device, kernel: wanted }: TemplateOptions,
): string {
  const place = new Place(() => ({ file, line: 0 }));
  const kernels = kernelsOf(program);
  if (kernels.length === 0)
    throw place.error(
      'there is no kernel in this file',
      'A template kernel must be instantiated. A program with a main needs no scenario: give it to `lanewise run`.',
    );
  const kernel = wanted === undefined ? kernels[0] : findKernel(program, wanted, place);
  const parameters = kernel.kernel?.parameters ?? [];
  const names = parameters.map(({ name }, index) => (/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) ? name : `arg${index}`));
  const buffers = parameters.flatMap((parameter, index) =>
    isBuffer(parameter) ? [[names[index], bufferFor(parameter)]] : [],
  );
  const args = parameters.map((parameter, index) => (isBuffer(parameter) ? names[index] : valueFor(parameter)));
  const document = new Document({
    program: path,
    flags,
    device,
    runtime: parameters.some(isLocal) ? 'opencl' : undefined,
    buffers: Object.fromEntries(buffers),
    launch: [{ kernel: kernelName(kernel, kernels), grid: 1, block: THREADS, shared: sharedBytes(program), args }],
    expect: { verdict: 'ok' },
  });
  const others = kernels.filter((other) => other !== kernel).map((other) => kernelName(other, kernels));
  const comments = [
    `${kernelName(kernel, kernels)}(${parameters.map(declarationOf).join(', ')})`,
    ...(others.length > 0 ? [`Other kernels: ${others.join(', ')}`] : []),
  ];
  document.commentBefore = comments.map((comment) => ` ${comment.replace(/\p{Cc}/gu, ' ')}`).join('\n');
  for (const keys of [['flags'], ['launch', 0, 'args'], ...buffers.map(([name]) => ['buffers', name])]) {
    const node = document.getIn(keys);
    if (isCollection(node)) node.flow = true;
  }
  return document.toString({ lineWidth: 0 });
}

const isBuffer = (parameter: KernelParameter): boolean => parameter.type === 'pointer' && !isLocal(parameter);

const sharedBytes = ({ variables }: Program): number | undefined =>
  variables.some(({ dynamic }) => dynamic) ? LENGTH : undefined;

function bufferFor({ sourceType = '' }: KernelParameter): object {
  const type = POINTEES.find(([pattern]) => pattern.test(sourceType))?.[1] ?? 'i32';
  return { type, length: LENGTH, fill: /\bconst\b[^*]*\*/.test(sourceType) ? 'iota' : undefined };
}

function valueFor(parameter: KernelParameter): unknown {
  const { type, size } = parameter;
  if (isLocal(parameter)) return { local: LENGTH };
  if (type !== 'aggregate') return isFloat(type) || type === 'i8' ? 1 : THREADS;
  const [member, width] = size % 4 === 0 ? ['i32', 4] : ['u8', 1];
  return { struct: [{ [member]: Array(size / width).fill(0) }] };
}
