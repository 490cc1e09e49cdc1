import type { Allocation, Process } from '../sim/index.ts';

export const START_SYMBOL = '__lanewise_start';
const INVOCATION_SYMBOL = '__lanewise_invocation';
const FIELD = { main: 0, argc: 24, status: 28 };

/** Gives the start kernel its `main` and its arguments. Returns a way to read the exit status afterwards. */
export function invoke(process: Process, main: string, args: readonly string[]): () => number {
  const { memory, machine, image } = process;
  const copy = (name: string, data: Uint8Array | BigUint64Array): bigint => {
    const allocation = memory.allocate({ name, size: data.byteLength, elementSize: data.BYTES_PER_ELEMENT });
    memory.bytes(allocation).set(new Uint8Array(data.buffer));
    return allocation.address;
  };
  const strings = args.map((text, index) => copy(`argv[${index}]`, new TextEncoder().encode(`${text}\0`)));
  const pointers = [
    image.addressOf(main),
    copy('argv', BigUint64Array.of(...strings, 0n)),
    copy('envp', BigUint64Array.of(0n)),
  ];
  const { start } = process.variable(INVOCATION_SYMBOL) as Allocation;
  machine.arena.u64.set(pointers, (start + FIELD.main) / 8);
  machine.arena.view.setInt32(start + FIELD.argc, args.length, true);
  return () => machine.arena.view.getInt32(start + FIELD.status, true);
}
