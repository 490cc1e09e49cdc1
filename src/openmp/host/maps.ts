import { download, residenceOf, upload } from '../../cuda/copies.ts';
import { bytesOf, type HostCall, historyOf } from '../../libc/call.ts';
import type { Blocking, Stream, Work } from '../../sim/index.ts';
import { MapOrder, type Mapping, openMpOf } from './environment.ts';
import { type Item, MAP } from './items.ts';

/** A part of a struct keeps its place within this many bytes, so that the members after it stay aligned. */
const STRUCT_ALIGN = 16n;

const hasStorage = (item: Item): boolean =>
  item.size > 0n && !item.hasMapper && !item.is(MAP.literal | MAP.private | MAP.attach);

/** The item's mapping, if it has one that holds all of it. */
function mappingOf(call: HostCall, item: Item): Mapping | undefined {
  const { begin, size, name } = item;
  const mapping = openMpOf(call).find(begin, size);
  if (!mapping && item.is(MAP.present)) call.fail('launch', `${name} is mapped as present, and is not on the device.`);
  if (!mapping || item.is(MAP.implicit)) return mapping;
  if (begin >= mapping.host && begin + size <= mapping.host + mapping.size) return mapping;
  const message = `The map of ${name} reaches beyond ${mapping.allocation.name}, which is already on the device.`;
  return call.fail('out-of-bounds', message, 'Map the larger section first.', historyOf(mapping.allocation));
}

function create(call: HostCall, host: bigint, size: bigint, name: string, padding = 0n): Mapping {
  // `a[0:n]` is called `a`, and any other section by its full text.
  const label = name.replace(/^([\w.>-]+)\[0?:[^\]]*\]$/, '$1');
  const allocation = call.allocate({ size: Number(padding + size), unwrittenFrom: 0 }, label);
  const mapping = { host, size, device: allocation.address + padding, references: 0, allocation, attached: new Map() };
  openMpOf(call).mappings.add(mapping);
  return mapping;
}

/** The part of an item that is mapped, which for an implicit map may be less than all. */
function overlap({ host, size }: Mapping, item: Item): [begin: bigint, size: number] {
  const offset = Number(item.begin - host);
  const start = Math.max(offset, 0);
  return [host + BigInt(start), Math.min(offset + Number(item.size), Number(size)) - start];
}

/** Attached pointers keep their own value on each side. */
function patch(
  bytes: Uint8Array,
  begin: bigint,
  { attached }: Mapping,
  valueAt: (pointer: bigint) => bigint,
): Uint8Array {
  for (const pointer of attached.keys()) {
    const offset = Number(pointer - begin);
    if (offset >= 0 && offset + 8 <= bytes.length) bytes.set(bytesOf(valueAt(pointer)), offset);
  }
  return bytes;
}

function copyTo(call: HostCall, stream: Stream, mapping: Mapping, item: Item): Work {
  const [begin, size] = overlap(mapping, item);
  residenceOf(call, begin, size, false);
  const bytes = patch(call.read(begin, size), begin, mapping, (pointer) => mapping.attached.get(pointer) ?? 0n);
  return upload(call, stream, mapping.device + begin - mapping.host, bytes);
}

function* copyFrom(call: HostCall, stream: Stream, mapping: Mapping, item: Item): Blocking<void> {
  const [begin, size] = overlap(mapping, item);
  residenceOf(call, begin, size, true);
  const bytes = yield* download(call, stream, mapping.device + begin - mapping.host, size);
  call.write(
    begin,
    patch(bytes, begin, mapping, (pointer) => call.load(pointer)),
  );
}

function followSetup(call: HostCall, stream: Stream, { setup }: Mapping): void {
  if (setup && setup.stream !== stream) call.enqueue(stream, { after: [setup] });
}

/** Another thread's construct is never seen half done. */
function awaitEndings(call: HostCall, items: readonly Item[]): Blocking {
  const openmp = openMpOf(call);
  const isEnding = ({ begin, size }: Item): boolean => openmp.find(begin, size)?.isEnding === true;
  return openmp.endings.until(
    () => call.thread.memory.isExclusive || !items.some(isEnding),
    () => 'another thread to unmap the same data',
  );
}

/** Nothing while there is one thread. */
function orderOf(call: HostCall, { host }: Mapping): MapOrder | undefined {
  if (call.thread.memory.isExclusive) return undefined;
  const { orders } = openMpOf(call);
  if (!orders.has(host)) orders.set(host, new MapOrder());
  return orders.get(host);
}

/** What an item's base is on the device. A pointer to nothing that is mapped keeps its value. */
export function deviceBase(call: HostCall, item: Item): bigint {
  const isLambdaCapture = item.is(MAP.literal);
  const isIndirect = item.is(MAP.pointerAndObject | MAP.attach);
  const base = isLambdaCapture ? item.begin : isIndirect ? call.load(item.base) : item.base;
  const begin = openMpOf(call).translate(item.begin, item.is(MAP.attach) ? 0n : item.size);
  return begin === undefined ? base : BigInt.asUintN(64, begin + base - item.begin);
}

function attach(call: HostCall, stream: Stream, item: Item, created: ReadonlySet<Mapping | undefined>): void {
  const openmp = openMpOf(call);
  const [holder, target] = [openmp.find(item.base, 8n), openmp.find(item.begin)];
  if (!holder || !target) return;
  if (item.is(MAP.attach) && !item.is(MAP.always) && !created.has(holder) && !created.has(target)) return;
  const value = deviceBase(call, item);
  if (holder.attached.get(item.base) === value && !item.is(MAP.always)) return;
  holder.attached.set(item.base, value);
  followSetup(call, stream, holder);
  holder.setup = upload(call, stream, holder.device + item.base - holder.host, bytesOf(value));
}

/** The pointer of such an item needs room too, unless it is a member of a struct that has some. */
const hasLonePointer = (item: Item): boolean => item.is(MAP.pointerAndObject) && !item.is(MAP.member);

/** What happens on entry to a construct. A construct counts once for a mapping, however many items name it. */
export function* enter(call: HostCall, stream: Stream, items: readonly Item[]): Blocking {
  yield* awaitEndings(call, items);
  const openmp = openMpOf(call);
  const used = new Map<Item, Mapping>();
  const holders = items
    .filter(hasLonePointer)
    .map(({ base, name }) => openmp.find(base, 8n) ?? create(call, base, 8n, `the pointer to ${name}`));
  items.forEach((item, i) => {
    if (!hasStorage(item)) return;
    const isStruct = items[i + 1]?.is(MAP.member) && !item.is(MAP.member);
    const padding = isStruct ? item.begin % STRUCT_ALIGN : 0n;
    used.set(item, mappingOf(call, item) ?? create(call, item.begin, item.size, item.name, padding));
  });
  const all = new Set([...holders, ...used.values()]);
  const created = new Set([...all].filter(({ references }) => references === 0));
  for (const mapping of all) {
    mapping.references++;
    followSetup(call, stream, mapping);
  }
  for (const [item, mapping] of used) {
    if (item.is(MAP.to) && created.has(mapping)) {
      orderOf(call, mapping)?.copiesBack.acquire(call.thread);
      mapping.setup = copyTo(call, stream, mapping, item);
    } else if (item.is(MAP.to) && item.is(MAP.always)) copyTo(call, stream, mapping, item);
  }
  for (const item of items) if (item.is(MAP.pointerAndObject | MAP.attach)) attach(call, stream, item, created);
  for (const item of items) if (item.is(MAP.returned)) call.store(item.slot, deviceBase(call, item));
}

export function* leave(call: HostCall, stream: Stream, items: readonly Item[]): Blocking {
  yield* awaitEndings(call, items);
  const openmp = openMpOf(call);
  const used = items.filter(hasStorage).flatMap((item) => {
    const mapping = mappingOf(call, item);
    return mapping ? { item, mapping } : [];
  });
  const holders = items.filter(hasLonePointer).flatMap(({ base }) => openmp.find(base, 8n) ?? []);
  const all = new Set([...holders, ...used.map(({ mapping }) => mapping)]);
  for (const mapping of all) {
    mapping.references--;
    followSetup(call, stream, mapping);
    orderOf(call, mapping)?.exits.release(call.thread);
  }
  for (const { item, mapping } of used)
    if (item.is(MAP.delete) && mapping.references < Infinity) mapping.references = 0;
  const ending = new Set([...all].filter(({ references }) => references === 0));
  for (const mapping of ending) mapping.isEnding = true;
  yield call.enqueue(stream);
  for (const { item, mapping } of used) {
    if (!item.is(MAP.from) || !(item.is(MAP.always) || ending.has(mapping))) continue;
    const order = ending.has(mapping) ? orderOf(call, mapping) : undefined;
    order?.exits.acquire(call.thread);
    order?.copiesBack.acquire(call.thread);
    yield* copyFrom(call, stream, mapping, item);
    order?.copiesBack.release(call.thread);
  }
  for (const mapping of ending) {
    openmp.mappings.delete(mapping);
    call.process.memory.free(mapping.allocation, call.stack);
  }
  openmp.endings.wakeAll();
}

export function* update(call: HostCall, stream: Stream, items: readonly Item[]): Blocking {
  yield* awaitEndings(call, items);
  for (const item of items.filter(hasStorage)) {
    const mapping = mappingOf(call, item);
    if (!mapping) continue;
    followSetup(call, stream, mapping);
    if (item.is(MAP.from)) yield* copyFrom(call, stream, mapping, item);
    if (item.is(MAP.to)) copyTo(call, stream, mapping, item);
  }
}
