// The suite for LLVM's own headers. rpc.h is the client of our server and its protocol checker, and rpc_server.h brings both ends.
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../../support/errors.ts';
import type { DeviceName } from '../../../support/names.ts';
import { threadsOf } from '../shapes.ts';
import { type Generated, REAL_DEVICES, type StandIn, type Suite } from '../suite.ts';
import { callsOf, type RpcProgram, rpcPrograms, SERVICES } from './program.ts';

const FOLDER = 'fuzz/suites/rpc/device/';

function bothEnds(program: RpcProgram, flags: readonly string[]): Generated['scenario'] {
  const { shape, ports, servers, rounds } = program;
  const calls = callsOf(program);
  return {
    about: `The arguments are the blocks, threads, ports, servers and rounds, and then each call as SERVICE:BYTES. The services, from 0, are ${SERVICES.join(', ')}.`,
    program: 'both-ends.cu',
    flags,
    device: shape.base,
    moduleLoading: 'eager',
    argv: [
      ...[shape.blocks, threadsOf(shape), ports, servers, rounds.length],
      calls.map(({ service, size }) => `${SERVICES.indexOf(service)}:${size}`).join(' '),
    ],
  };
}

/** There is none for any other file. */
export function suiteForHeader(
  { file, device, toolchain }: StandIn,
  ours: Suite<RpcProgram>,
): Suite<RpcProgram> | undefined {
  const hasServer = basename(file) === 'rpc_server.h';
  if (!hasServer && basename(file) !== 'rpc.h') return undefined;
  if (toolchain.source(file) === undefined) throw new InputError('cannot read this header', { file, line: 0 });
  const devices: readonly DeviceName[] = device ? [device] : REAL_DEVICES;
  // The headers' folder has a math.h of its own, so it is only for quoted names. Up to LLVM 22, the server includes other parts of libc.
  const flags = ['-std=c++20', `-iquote${dirname(file)}`, `-I${join(dirname(file), '..')}`];
  const adapters = [hasServer ? 'both-ends.cu' : 'client.cpp', 'exchanges.h'];
  return {
    arbitrary: () => rpcPrograms({ devices }),
    generate(program, constraints, read) {
      const texts = Object.fromEntries(adapters.map((name) => [name, read(FOLDER + name)]));
      if (hasServer) return { scenario: bothEnds(program, flags), files: texts };
      const { scenario, files } = ours.generate(program, { ...constraints, throughSymbols: true }, read);
      return {
        scenario: { ...scenario, program: [scenario.program, adapters[0]].flat(), flags },
        files: { ...files, ...texts },
      };
    },
    runsPerProgram: ours.runsPerProgram,
    folder: FOLDER,
  };
}
