import type { Space } from '../../../isa/instructions.ts';
import type { Width } from '../../../isa/operands.ts';
import type { CodeAgent, WarpSplit } from '../../../sim/index.ts';
import { locate, readBytes } from '../../memory.ts';
import { Escape } from '../probe.ts';
import { anything, beforeOverflow, oneOf, type Value, view } from './value.ts';

/** One of the lanes that an analysis covers. */
export interface Lane {
  readonly agent: CodeAgent;
  readonly split: WarpSplit;
  readonly lane: number;
}

/** `count` elements of `bytes` each, from a physical address on. */
export interface Span {
  readonly start: number;
  readonly stride: number;
  readonly count: number;
  readonly bytes: number;
  /** The index would be out of bounds after its signed counter had overflowed. */
  readonly strays?: boolean;
}

const MAX_ELEMENTS = 2 ** 21;

const endOf = ({ start, stride, count, bytes }: Span): number => start + stride * (count - 1) + bytes;

/** Whether a span has any of these bytes. */
export function touches(span: Span, start: number, bytes: number): boolean {
  if (start >= endOf(span) || start + bytes <= span.start) return false;
  const offset = span.count > 1 && start > span.start ? (start - span.start) % span.stride : 0;
  return offset < span.bytes || offset + bytes > span.stride;
}

export function overlap(a: Span, b: Span): boolean {
  if (a.start >= endOf(b) || b.start >= endOf(a)) return false;
  const [fewer, more] = a.count < b.count ? [a, b] : [b, a];
  for (let i = 0; i < fewer.count; i++) if (touches(more, fewer.start + i * fewer.stride, fewer.bytes)) return true;
  return false;
}

/** Where the addresses lie for these lanes: once for global memory, and once for each block for shared. */
export function spansOf(lanes: readonly Lane[], space: Space, addresses: Value, bytes: number): Span[] {
  const spanFor = ({ agent, split, lane }: Lane, { low, high, stride }: Value): Span | undefined => {
    const [first, last] = [low, high].map((address) => locate(agent, split, lane, space, address, bytes));
    if (!first || !last || BigInt(last.physical - first.physical) !== high - low) return undefined;
    const count = stride === 0n ? 1 : Number((high - low) / stride) + 1;
    return count <= MAX_ELEMENTS ? { start: first.physical, stride: Number(stride), count, bytes } : undefined;
  };
  const spans = new Map<number, Span>();
  for (const lane of new Map(lanes.map((one) => [one.agent.sharedStart, one])).values()) {
    const whole = spanFor(lane, view(addresses, false));
    // An index that has overflowed is out of bounds, and lanes that fault do not finish either.
    const span = whole ?? spanFor(lane, view(beforeOverflow(addresses), false));
    if (!span) throw new Escape();
    if (spans.has(span.start)) break;
    spans.set(span.start, { ...span, strays: !whole });
  }
  return [...spans.values()];
}

/** What memory holds, and which of it the analysed lanes may change. Memory must stay as it is while this is in use. */
export class AbstractMemory {
  readonly written = new Map<string, Span>();
  private readonly contents = new Map<string, Value>();

  /** @param elementsLeft bounds how much it reads. Past that, the analysis gives up. */
  constructor(private elementsLeft: number) {}

  /** Nothing, if the lanes may change any of it. */
  read(agent: CodeAgent, spans: readonly Span[], width: Width): Value | undefined {
    if (spans.some((span) => [...this.written.values()].some((other) => overlap(span, other)))) return undefined;
    const key = JSON.stringify(spans);
    let value = this.contents.get(key);
    if (!value) {
      const elements = spans.reduce((sum, { count }) => sum + count, 0);
      if (elements > this.elementsLeft) throw new Escape();
      this.elementsLeft -= elements;
      const { arena } = agent.process;
      const members = new Set<bigint>();
      for (const { start, stride, count, bytes } of spans) {
        for (let at = start, i = 0; i < count; i++, at += stride)
          members.add(bytes === 4 ? BigInt(arena.view.getUint32(at, true)) : readBytes(arena, at, bytes));
      }
      value = members.size > 0 ? oneOf(width, members) : anything(width);
      this.contents.set(key, value);
    }
    return { ...value };
  }

  noteWrite(span: Span): void {
    this.written.set(JSON.stringify(span), span);
  }
}
