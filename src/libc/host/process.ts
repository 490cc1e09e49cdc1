/* The start and end of a program, and its environment. */
import { Fault } from '../../support/findings.ts';
import { encode, type HostCall } from '../call.ts';
import { type DeclaredFunctions, declare } from '../signature.ts';
import { setErrno } from './errno.ts';
import { malloc } from './heap.ts';
import { PATHS } from './paths.ts';
import { spellType } from './type-names.ts';

function copyOf(call: HostCall, name: string, data: Uint8Array | BigUint64Array): bigint {
  const { memory } = call.process;
  const block = memory.allocate({
    name,
    size: data.byteLength,
    elementSize: data.BYTES_PER_ELEMENT,
    residence: 'host',
  });
  memory.bytes(block).set(new Uint8Array(data.buffer));
  return block.address;
}

function setVariable(call: HostCall, name: string, value: string | undefined): number {
  const { environment, environmentStrings } = call.libc;
  if (name === '' || name.includes('=')) {
    setErrno(call, 'EINVAL');
    return -1;
  }
  if (value === undefined) environment.delete(name);
  else environment.set(name, value);
  environmentStrings.delete(name);
  call.libc.remember(encode(`${name}=${value}`));
  return 0;
}

function getenv(call: HostCall, nameAt: bigint): bigint {
  const { environment, environmentStrings } = call.libc;
  const name = call.text(nameAt);
  const value = environment.get(name);
  if (value === undefined) return 0n;
  const address = environmentStrings.get(name) ?? copyOf(call, `the value of ${name}`, encode(`${value}\0`));
  environmentStrings.set(name, address);
  return address;
}

/** The other threads stop where they are. Work that has been queued on streams goes on. */
function exit(call: HostCall, status: number): void {
  const { libc } = call;
  libc.status = status;
  if (call.location) libc.exitedAt = call.stack;
  for (const thread of libc.ownThreads) if (thread !== call.thread) thread.cancel();
}

function terminate(call: HostCall, message: bigint, thrown: bigint): never {
  const stack = call.process.memory.find(thrown)?.allocatedAt;
  const finding = call.finding('trap', call.text(message));
  const calls = finding.notes.filter((note) => !stack || note.stack?.some(({ library }) => !library));
  throw new Fault({ ...finding, notes: stack ? [{ text: 'It was thrown here.', stack }, ...calls] : calls });
}

function demangle(call: HostCall, nameAt: bigint, buffer: bigint, size: bigint, status: bigint): bigint {
  const name = call.text(nameAt);
  const bytes = encode(`${spellType(name) ?? call.refuse(`__cxa_demangle of ${name} is not supported`)}\0`);
  const block = buffer !== 0n && call.load(size) >= bytes.length ? buffer : malloc(call, BigInt(bytes.length));
  call.write(block, bytes);
  if (size !== 0n && block !== buffer) call.store(size, bytes.length);
  if (status !== 0n) call.store(status, 0, 4);
  return block;
}

function refuseCommand(call: HostCall, command: bigint, result: string): void {
  const what = `${call.name}(${JSON.stringify(call.text(command))})`;
  call.warn('protocol', `${what} is refused, and returns ${result}: no command is ever run.`);
}

export const PROCESS: DeclaredFunctions = {
  ...PATHS,
  __cxa_demangle: declare('pointer', ['pointer', 'pointer', 'pointer', 'pointer'], demangle),
  __lanewise_argc: declare('int', [], (call) => call.libc.invocation.args.length),
  __lanewise_argv: declare('pointer', [], (call) => {
    const strings = call.libc.invocation.args.map((text, i) => copyOf(call, `argv[${i}]`, encode(`${text}\0`)));
    return copyOf(call, 'argv', BigUint64Array.of(...strings, 0n));
  }),
  __lanewise_envp: declare('pointer', [], (call) => copyOf(call, 'envp', BigUint64Array.of(0n))),
  __lanewise_program_name: declare('pointer', [], (call) =>
    copyOf(call, 'argv[0]', encode(`${call.libc.invocation.args[0]}\0`)),
  ),

  getenv: declare('pointer', ['pointer'], getenv),
  secure_getenv: declare('pointer', ['pointer'], getenv),
  setenv: declare('int', ['pointer', 'pointer', 'int'], (call, nameAt, value, overwrites) => {
    const name = call.text(nameAt);
    return overwrites || !call.libc.environment.has(name) ? setVariable(call, name, call.text(value)) : 0;
  }),
  unsetenv: declare('int', ['pointer'], (call, name) => setVariable(call, call.text(name), undefined)),
  putenv: declare('int', ['pointer'], (call, text) => {
    const [name, ...value] = call.text(text).split('=');
    return setVariable(call, name, value.length > 0 ? value.join('=') : undefined);
  }),

  _exit: declare('never', ['int'], exit),
  abort: declare('never', [], (call) => call.fail('trap', `${call.thread.subject} calls abort.`)),
  __lanewise_terminate: declare('never', ['pointer', 'pointer'], terminate),
  __lanewise_refuse: declare('never', ['pointer'], (call, message) => call.refuse(call.text(message))),
  system: declare('int', ['pointer'], (call, command) => {
    if (command === 0n) return 0;
    refuseCommand(call, command, '-1');
    return -1;
  }),
  popen: declare('pointer', ['pointer', 'pointer'], (call, command) => {
    refuseCommand(call, command, 'null');
    setErrno(call, 'EPERM');
    return 0;
  }),
};
