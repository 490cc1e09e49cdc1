import type { EventUse, Origin, Work } from '../../sim/index.ts';

/** A marker that records an event or waits for one. */
export interface EventMarker {
  /** Counts all the work that has been queued. */
  readonly number: number;
  readonly origin: Origin;
  readonly event: EventUse;
}

/** Why the work that was queued second does not wait for the first. */
export type StreamCause = { readonly first: Origin; readonly second: Origin } & (
  | { readonly kind: 'unrelated' | 'non-blocking' }
  | {
      readonly kind: 'recorded-again';
      readonly wait: EventMarker;
      readonly record: EventMarker;
      readonly again: EventMarker;
    }
  | { readonly kind: 'recorded-early' | 'waited-early'; readonly wait: EventMarker; readonly record: EventMarker }
);

/** At least so many of the latest are kept. */
const MAX_MARKERS = 1024;

/** What has been queued on streams, kept only to explain races. It has no part in what is ordered. */
export class StreamLog {
  private readonly queued = new WeakMap<Origin, { readonly number: number; readonly stream: object | undefined }>();
  private markers: EventMarker[] = [];
  private count = 0;

  add({ origin, event, stream }: Readonly<Work>): void {
    const number = ++this.count;
    this.queued.set(origin, { number, stream });
    if (event && this.markers.push({ number, origin, event }) > 2 * MAX_MARKERS)
      this.markers = this.markers.slice(MAX_MARKERS);
  }

  /** Nothing if the two are on one stream, as a kernel and its child may be. */
  explain(one: Origin, other: Origin): StreamCause | undefined {
    const numberOf = (origin: Origin): number => this.queued.get(origin)?.number ?? 0;
    const shareStream = (a: Origin, b: Origin): boolean => this.queued.get(a)?.stream === this.queued.get(b)?.stream;
    if (shareStream(one, other)) return undefined;
    const [first, second] = numberOf(one) < numberOf(other) ? [one, other] : [other, one];
    const waits = this.markers.filter(
      ({ number, origin, event }) =>
        event.action === 'wait' && number < numberOf(second) && shareStream(origin, second),
    );
    for (const wait of waits.toReversed()) {
      const records = this.markers.filter(
        ({ event }) => event.action === 'record' && event.identity === wait.event.identity,
      );
      const awaited = records.findLast(({ number }) => number < wait.number);
      const record = records.find(({ number, origin }) => number > numberOf(first) && shareStream(origin, first));
      if (record && record.number > wait.number && record.number < numberOf(second)) {
        return { kind: 'waited-early', first, second, wait, record };
      }
      if (wait.number < numberOf(first)) break;
      if (record && awaited && record.number < awaited.number)
        return { kind: 'recorded-again', first, second, wait, record, again: awaited };
      if (awaited && awaited.number < numberOf(first) && shareStream(awaited.origin, first)) {
        return { kind: 'recorded-early', first, second, wait, record: awaited };
      }
    }
    const kinds = [first.streamKind, second.streamKind];
    return {
      kind: kinds.includes('default') && kinds.includes('non-blocking') ? 'non-blocking' : 'unrelated',
      first,
      second,
    };
  }
}
