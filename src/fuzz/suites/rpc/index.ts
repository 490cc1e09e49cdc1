import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { DEVICES } from '../../../sim/index.ts';
import { counted } from '../../../support/text.ts';
import { lanesOf, threadsOf } from '../shapes.ts';
import type { Constraints, Generated, Suite } from '../suite.ts';
import { suiteForHeader } from './llvm-headers.ts';
import { type Call, callsOf, type RpcProgram, rpcPrograms, SERVICES } from './program.ts';

const KERNEL = 'fuzz/suites/rpc/device/calls.ts';
const SOURCE = 'rpc-suite.ts';
/** What the interface test counts up to. */
const INTERFACE_STEPS = 9;
/** More expected bytes than this are given as a digest. */
const MOST_LISTED_BYTES = 512;
/** Past this, a program that asks for an unfair device gets a fair one. */
const MOST_UNFAIR_HOLDERS = 8;

function resultOf({ service, size }: Call, index: number): number {
  if (service === 'none' || service === 'noop') return 0;
  return service === 'increment' ? index + 1 : service === 'stream' ? size : INTERFACE_STEPS;
}

/** A call's stream starts at its own index in the text, so no two are alike. */
function echoesOf(calls: readonly Call[], text: readonly number[], room: number): object {
  const bytes = new Uint8Array(calls.length * room);
  for (const [index, { size }] of calls.entries()) bytes.set(text.slice(index, index + size), index * room);
  return bytes.length > MOST_LISTED_BYTES ? { sha256: bytesToHex(sha256(bytes)) } : [...bytes];
}

/** A warp that is left standing keeps its ports, and the server that is waiting on each. Its lanes may open one each. */
function unfairHostOf({ ports, servers, isUnfair, shape }: RpcProgram): { ports: number; threads: number } | undefined {
  if (!isUnfair) return undefined;
  const holders = shape.blocks * (shape.base === 'h100' ? threadsOf(shape) : shape.warps);
  return holders > MOST_UNFAIR_HOLDERS
    ? undefined
    : { ports: Math.max(ports, holders), threads: Math.max(servers, holders) };
}

/** A user's client on AMD must interrupt the server. The warp that rang first owes that to all the others, so it must run. */
const mustInterrupt = ({ shape }: RpcProgram, { throughSymbols = false }: Constraints): boolean =>
  throughSymbols && DEVICES[shape.base].target === 'amdgcn';

function generate(program: RpcProgram, constraints: Constraints, read: (path: string) => string): Generated {
  const { rounds, shape, ports, servers } = program;
  const calls = callsOf(program);
  const room = Math.max(1, ...calls.map(({ size }) => size));
  const text = Array.from({ length: calls.length + room }, (_, index) => (index % 255) + 1);
  const unfairHost = mustInterrupt(program, constraints) ? undefined : unfairHostOf(program);
  const services = [...new Set(calls.map(({ service }) => service))].map(
    (name) => `${SERVICES.indexOf(name)} is ${name}`,
  );
  const scenario = {
    about: `${counted(rounds.length, 'round')} of RPC calls. In services, ${services.join(', ')}.`,
    program: SOURCE,
    device: { base: shape.base, lanes: lanesOf(shape), ...(unfairHost && { progress: 'unfair' }) },
    host: unfairHost ?? { ports, threads: servers },
    buffers: {
      services: { type: 'u8', data: calls.map(({ service }) => SERVICES.indexOf(service)) },
      sizes: { type: 'u32', data: calls.map(({ size }) => size) },
      results: { type: 'u32', length: calls.length },
      text: { type: 'u8', data: text },
      echoes: { type: 'u8', length: calls.length * room },
    },
    launch: {
      kernel: 'calls',
      grid: shape.blocks,
      block: threadsOf(shape),
      args: ['services', 'sizes', 'results', 'text', 'echoes', rounds.length, room],
    },
    expect: { buffers: { results: calls.map(resultOf), echoes: echoesOf(calls, text, room) } },
  };
  return { scenario, files: { [SOURCE]: read(KERNEL) } };
}

export const RPC_SUITE: Suite<RpcProgram> = {
  arbitrary: rpcPrograms,
  generate,
  runsPerProgram: 8,
  symbolsFile: KERNEL,
  adaptTo: async (standIn) => suiteForHeader(standIn, RPC_SUITE),
};
