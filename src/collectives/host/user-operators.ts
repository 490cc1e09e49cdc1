import type { Agent, Gpu, Launch, LaunchRequest } from '../../sim/index.ts';
import type { Combine } from '../engine/calls.ts';
import { OPERATOR_KERNEL } from '../symbols.ts';
import type { UserOperator } from './request.ts';

/** No program's stream has this number. */
const STREAM = -1;

/** A user's operator is device code, so each use of it is a launch of one thread, beside the user's kernels. */
export class UserOperators {
  private readonly running = new Map<LaunchRequest, () => void>();

  constructor(
    private readonly gpu: Gpu,
    private readonly thread: Agent,
  ) {}

  combine({ address, data }: UserOperator, elementBytes: number): Combine {
    const { memory } = this.gpu;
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
        stream: STREAM,
        parameters,
      };
      this.running.set(request, () => {
        right.set(memory.bytes(rights));
        memory.free(lefts);
        memory.free(rights);
      });
      this.order(this.thread, request);
      this.gpu.launch(request);
      return { attempt: () => !this.running.has(request), describe: () => 'the device to run the operator' };
    };
  }

  /** Says whether the launch was one of these. */
  launchEnded({ request }: Launch): boolean {
    const collect = this.running.get(request);
    if (!collect) return false;
    collect();
    this.running.delete(request);
    this.order(request, this.thread);
    return true;
  }

  private order(earlier: object, later: object): void {
    for (const observer of this.gpu.machine.events.precede) observer.precede(earlier, later);
  }
}
