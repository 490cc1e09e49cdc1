import type { Agent, LaunchRequest, Process, Stream, Work } from '../../sim/index.ts';
import type { Combine } from '../engine/calls.ts';
import { OPERATOR_KERNEL } from '../symbols.ts';
import type { UserOperator } from './request.ts';

/** A user's operator is device code, so each use of it is a launch of one thread, beside the user's kernels. */
export class UserOperators {
  private stream?: Stream;

  constructor(
    private readonly process: Process,
    private readonly thread: Agent,
    private readonly onEnd: (work: Work) => void,
  ) {}

  combine({ address, data }: UserOperator, elementBytes: number): Combine {
    const { memory } = this.process;
    return (left, right) => {
      const [lefts, rights] = [left, right].map((bytes, side) => {
        const name = `the operator's ${side ? 'right' : 'left'} operand`;
        const staged = memory.allocate({ name, size: bytes.length });
        memory.bytes(staged).set(bytes);
        return staged;
      });
      const words = BigUint64Array.of(
        address,
        lefts.address,
        rights.address,
        BigInt(right.length / elementBytes),
        data,
      );
      const parameters = new Uint8Array(words.buffer);
      const request: LaunchRequest = {
        kernel: OPERATOR_KERNEL,
        grid: [1, 1, 1],
        block: [1, 1, 1],
        parameters,
      };
      const { streams, machine } = this.process;
      this.stream ??= streams.create(false);
      const work = streams.enqueue(this.stream, { name: 'the operator', from: this.thread, launch: request });
      work.whenOver(() => {
        right.set(memory.bytes(rights));
        memory.free(lefts);
        memory.free(rights);
        machine.precede(work.token, this.thread);
        this.onEnd(work);
      });
      return { isOver: () => work.isDone, describe: () => 'the device to run the operator' };
    };
  }
}
