import { FunctionBuilder } from '../isa/builder.ts';
import { type HostCall, historyOf, offsetOf } from '../libc/call.ts';
import {
  type Allocation,
  type Blocking,
  type Image,
  type Residence,
  Routine,
  type Stream,
  type Work,
} from '../sim/index.ts';
import type { SourceLocation } from '../support/source.ts';
import { counted } from '../support/text.ts';

// As in a real driver, memory that is not pinned is staged.

const routines = new WeakMap<Image, Map<string, Routine>>();

/** There is one for each place that asks for a copy, so that findings show that place. */
function routineFor({ process: { image }, stack, name }: HostCall, kind: 'copy' | 'fill'): Routine {
  const known = routines.get(image) ?? new Map<string, Routine>();
  const key = `${kind} ${name} ${stack.map(({ file, line }) => `${file}:${line}`)}`;
  const cached = known.get(key);
  if (cached) return cached;
  const location = stack.reduceRight((inlinedAt, frame): SourceLocation => ({ ...frame, inlinedAt }));
  const code = new FunctionBuilder(location);
  const parameters = [code.register(64), code.register(kind === 'copy' ? 64 : 32), code.register(64)];
  const [address, source, length] = parameters;
  const target = { space: 'generic', address, length } as const;
  code.emit(kind === 'copy' ? { kind, ...target, sourceSpace: 'generic', source } : { kind, ...target, value: source });
  code.terminate({ kind: 'return', values: [] });
  const sourceName = name.startsWith('__') ? 'transfer of mapped data' : name;
  const header = { name: sourceName, linkage: 'internal', location } as const;
  const routine = new Routine(code.finish({ ...header, parameters, results: [] }), image);
  routines.set(image, known.set(key, routine));
  return routine;
}

function enqueue(call: HostCall, stream: Stream, kind: 'copy' | 'fill', to: bigint, from: bigint, size: number): Work {
  const routine = routineFor(call, kind);
  return call.enqueue(stream, { name: `the ${routine.fn.name}`, copy: { routine, args: [to, from, BigInt(size)] } });
}

/** Where a range of bytes is. It is a fault if they are not all in one allocation. */
export function residenceOf(call: HostCall, address: bigint, size: number, writes: boolean): Residence | 'device' {
  const allocation = call.process.memory.find(address);
  const offset = offsetOf(address);
  if (!allocation || allocation.freedAt || offset > allocation.size) {
    call.resolve(address, size, writes);
    return 'host';
  }
  if (offset + size <= allocation.size) return allocation.residence ?? 'device';
  const place = `${offset > 0 ? `byte ${offset} of ` : ''}${allocation.name}`;
  return call.fail(
    'out-of-bounds',
    `The host copies ${counted(size, 'byte')} ${writes ? 'to' : 'from'} ${place}, which has ${counted(allocation.size, 'byte')}.`,
    'Check the size against the allocation. Both count bytes, not elements.',
    historyOf(allocation),
  );
}

const stage = ({ process }: HostCall, size: number): Allocation =>
  process.memory.allocate({ name: "the driver's staging buffer", size, residence: 'host' });

export function upload(call: HostCall, stream: Stream, to: bigint, bytes: Uint8Array): Work {
  const { memory } = call.process;
  const staging = stage(call, bytes.length);
  memory.bytes(staging).set(bytes);
  const work = enqueue(call, stream, 'copy', to, staging.address, bytes.length);
  work.whenOver(() => memory.free(staging));
  return work;
}

export function* download(call: HostCall, stream: Stream, from: bigint, size: number): Blocking<Uint8Array> {
  const { memory } = call.process;
  const staging = stage(call, size);
  yield enqueue(call, stream, 'copy', staging.address, from, size);
  const bytes = memory.bytes(staging).slice();
  memory.free(staging);
  return bytes;
}

/** Queues a copy, and gives it unless it is over: one to memory that is not pinned always makes the host wait. */
export function* copy(
  call: HostCall,
  stream: Stream,
  to: bigint,
  from: bigint,
  size: number,
): Blocking<Work | undefined> {
  if (size === 0) return undefined;
  const [source, target] = [residenceOf(call, from, size, false), residenceOf(call, to, size, true)];
  if (target !== 'host') {
    return source === 'host'
      ? upload(call, stream, to, call.read(from, size))
      : enqueue(call, stream, 'copy', to, from, size);
  }
  if (source === 'host') yield call.enqueue(stream);
  call.write(to, source === 'host' ? call.read(from, size) : yield* download(call, stream, from, size));
  return undefined;
}

export function fill(call: HostCall, stream: Stream, to: bigint, byte: bigint, size: number): Work {
  return enqueue(call, stream, 'fill', to, byte, size);
}
