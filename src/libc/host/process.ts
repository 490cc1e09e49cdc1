import { encode, type HostCall, type HostFunctions, int } from '../call.ts';

function copyOf(call: HostCall, name: string, data: Uint8Array | BigUint64Array): bigint {
  const request = { name, size: data.byteLength, elementSize: data.BYTES_PER_ELEMENT, residence: 'host' } as const;
  const { address } = call.process.memory.allocate(request);
  call.write(address, new Uint8Array(data.buffer));
  return address;
}

export const PROCESS: HostFunctions = {
  __lanewise_argc: (call) => call.libc.invocation.args.length,
  __lanewise_argv(call) {
    const strings = call.libc.invocation.args.map((text, i) => copyOf(call, `argv[${i}]`, encode(`${text}\0`)));
    return copyOf(call, 'argv', BigUint64Array.of(...strings, 0n));
  },
  __lanewise_envp: (call) => copyOf(call, 'envp', BigUint64Array.of(0n)),
  _exit(call, status) {
    call.libc.status = int(status);
    return undefined;
  },
  abort: (call) => call.fail('trap', 'The host calls abort.'),
  system(call, command) {
    const text = command === 0n ? '' : call.text(command);
    call.warn('protocol', `system(${JSON.stringify(text)}) is refused, and returns -1: no command is ever run.`);
    return -1;
  },
};
