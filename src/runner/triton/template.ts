/* Writes the launch that Triton's own launcher would make (make_launcher in its NVIDIA back end's driver.py). */
import { Document, isCollection, isNode } from 'yaml';
import type { KernelParameter, Program } from '../../isa/program.ts';
import { TENSOR_SWIZZLES, TENSOR_TYPES } from '../../isa/tensor-map.ts';
import { ELEMENT_TYPES, type ElementType, isFloat } from '../../scenario/data/elements.ts';
import { Place } from '../../scenario/format/place.ts';
import type { DeviceName } from '../../support/names.ts';
import { findKernel } from '../launch/symbols.ts';
import type { TritonKernel, TritonMetadata } from './cache.ts';
import { type TritonParameter, tritonSignature } from './signature.ts';

/** Every size and stride. No side of a block is longer, and it is a multiple of all that Triton assumes. */
const SIZE = 256;
const WARP_THREADS = 32;
const HIDDEN = ['global_scratch', 'profile_scratch'] as const;

type Descriptor = NonNullable<TritonMetadata['tensordesc_meta']>[number];

/** The buffers and arguments of a launch, with a remark on each argument. */
class Draft {
  readonly buffers = new Map<string, object>();
  readonly args: { readonly value: unknown; readonly remark: string }[] = [];

  /** Floats are random, so that a wrong result shows. Integers may be indices or locks, and are zero. */
  buffer(wanted: string, element: string, length: number): string {
    const plain = /^[A-Za-z_][\w.]*$/.test(wanted) ? wanted : 'buffer';
    const name = this.buffers.has(plain) ? `${plain}_${this.args.length}` : plain;
    const random = this.buffers.size + 1;
    const type = ELEMENT_TYPES.find((known) => known === element.replace(/^ui/, 'u')) ?? ('u8' as ElementType);
    // These bytes are small and finite in every format of 8-bit floats.
    const range = element.startsWith('f8') ? { min: 0, max: 0x3f } : isFloat(type) ? { min: -1, max: 1 } : undefined;
    this.buffers.set(name, { type, length, fill: range && { random, ...range } });
    return name;
  }

  add(value: unknown, remark: string): void {
    this.args.push({ value, remark });
  }

  /** A descriptor from the host is a tensor map, then its sizes, then its strides in elements, outermost first. */
  addDescriptor({ name, type }: TritonParameter, { swizzle, elem_type, block_size }: Descriptor): void {
    const box = block_size.toReversed();
    const sizes = box.map((side, i) => (i < 2 ? SIZE : side));
    const lengthOf = (dimensions: readonly number[]): number => dimensions.reduce((length, size) => length * size, 1);
    const buffer = this.buffer(name, /x([a-z]\w*)[,>]/.exec(type)?.[1].replace(/.*x/, '') ?? '', lengthOf(sizes));
    const rounds = TENSOR_TYPES[elem_type].startsWith('tf32') && { type: 'tf32' };
    this.add(
      { tensorMap: { buffer, ...rounds, sizes, box, swizzle: TENSOR_SWIZZLES[swizzle] } },
      `${name}, innermost dimension first`,
    );
    for (const [i, size] of sizes.toReversed().entries()) this.add(size, `${name}.shape[${i}]`);
    for (const i of sizes.keys()) this.add(lengthOf(sizes.slice(0, -1 - i)), `${name}.strides[${i}]`);
  }

  addPlain({ name, type, divisor }: TritonParameter): void {
    const element = /^!tt\.ptr<(\w+)/.exec(type)?.[1];
    if (element !== undefined) this.add(this.buffer(name, element, SIZE * SIZE), name);
    else if (isFloat(type)) this.add(type.endsWith('16') ? { [type]: 1 } : 1, name);
    else this.add(/^i[18]$/.test(type) ? 1 : SIZE, divisor ? `${name}, compiled as a multiple of ${divisor}` : name);
  }
}

/** Without the IR, PTX tells only pointers from numbers. Zeros suit whatever a buffer really holds. */
const fromPtx = ({ name, type }: KernelParameter): TritonParameter => ({
  name,
  type: type === 'pointer' ? '!tt.ptr<u32>' : type === 'aggregate' ? '!tt.tensordesc<>' : type,
});

function draftOf(
  { metadata, ir }: TritonKernel,
  inPtx: readonly KernelParameter[],
  blocks: number,
  place: Place,
): Draft {
  const draft = new Draft();
  const scratches = HIDDEN.filter((name) => metadata[`${name}_size`] !== undefined);
  const parameters = (ir && tritonSignature(ir)) || inPtx.slice(0, inPtx.length - scratches.length).map(fromPtx);
  const descriptors = [...(metadata.tensordesc_meta ?? [])];
  while (draft.args.length < parameters.length) {
    const parameter = parameters[draft.args.length];
    const isMap = inPtx[draft.args.length]?.type === 'aggregate';
    const descriptor = isMap ? descriptors.shift() : undefined;
    if (isMap && !descriptor) throw place.error(`the metadata does not describe the tensor map ${parameter.name}`);
    if (descriptor) draft.addDescriptor(parameter, descriptor);
    else draft.addPlain(parameter);
  }
  const hidden = inPtx.length - draft.args.length;
  if (hidden < 0 || hidden > HIDDEN.length)
    throw place.error(
      `its IR has ${draft.args.length} parameters and its PTX ${inPtx.length}`,
      'Are they from one build?',
    );
  for (const name of HIDDEN.slice(0, hidden)) {
    const bytes = metadata[`${name}_size`] ?? 0;
    if (bytes === 0) draft.add(null, `Triton's ${name}, not used`);
    else
      draft.add(
        draft.buffer(name, 'u8', bytes * blocks),
        `Triton's own: it needs ${bytes} bytes for each block of the grid`,
      );
  }
  return draft;
}

/** A scenario that runs one of a kernel's programs. `path` is the PTX's, as the scenario will have it. */
export function tritonTemplate(found: TritonKernel, program: Program, path: string, device: DeviceName): string {
  const { name, num_warps, num_ctas, cluster_dims, shared } = found.metadata;
  const place = new Place(() => ({ file: found.ptx, line: 0 }));
  const kernel = findKernel(program, name, place);
  const cluster = num_ctas > 1 ? (cluster_dims ?? num_ctas) : undefined;
  const { buffers, args } = draftOf(found, kernel.kernel?.parameters ?? [], num_ctas, place);
  const shape = { grid: cluster ?? 1, cluster, block: num_warps * WARP_THREADS, shared };
  const document = new Document(
    {
      program: path,
      device,
      buffers: Object.fromEntries(buffers),
      launch: [{ kernel: name, ...shape, args: args.map(({ value }) => value) }],
      expect: { verdict: 'ok' },
    },
    { aliasDuplicateObjects: false },
  );
  const annotate = (keys: readonly unknown[], remark?: string): void => {
    const node = document.getIn(keys, true);
    if (isCollection(node)) node.flow = true;
    if (isNode(node) && remark) node.comment = ` ${remark.replace(/\p{Cc}/gu, ' ')}`;
  };
  for (const buffer of buffers.keys()) annotate(['buffers', buffer]);
  for (const [i, { value, remark }] of args.entries())
    annotate(['launch', 0, 'args', i], remark === value ? undefined : remark);
  annotate(['launch', 0, 'grid'], cluster ? "Triton's grid, times the cluster" : 'the grid of your launch in Python');
  annotate(['launch', 0, 'cluster']);
  document.commentBefore = ' Constants, and integers that were 1 in the launch, are compiled in and have no argument.';
  return document.toString({ lineWidth: 0 });
}
