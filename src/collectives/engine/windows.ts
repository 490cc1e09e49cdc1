import type { Span } from './spans.ts';
import { failedAssertion } from './task.ts';

/** The buffers that a rank has asked others to write into. A window's number stands for its address, and 0 is null. */
export class Windows {
  private readonly open = new Map<number, { readonly span: Span; remaining: number }>();
  private count = 0;

  constructor(private readonly rank: number) {}

  /** The window closes once `bytes` have been written, which may be after its operation has ended. */
  expose(span: Span, bytes = span.length): number {
    this.open.set(++this.count, { span, remaining: bytes });
    return this.count;
  }

  write(number: number, offset: number, payload: Uint8Array): void {
    const window = this.open.get(number);
    if (!window) throw failedAssertion(this.rank, 'a message asks for a copy to a null destination');
    window.span.write(offset, payload);
    window.remaining -= payload.length;
    if (window.remaining === 0) this.open.delete(number);
  }
}
