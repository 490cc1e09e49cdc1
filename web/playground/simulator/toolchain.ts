import type { CompileOrder, CompileReply, Workspace } from '../../../src/cli/playground/protocol.ts';
import { compileTypeScript } from '../../../src/frontend/typescript/index.ts';
import type { Program } from '../../../src/isa/program.ts';
import { parseProgram } from '../../../src/isa/text/parse.ts';
import { DEVICE_MODULES } from '../../../src/runner/plugins.ts';
import type { CompileRequest, Toolchain } from '../../../src/runner/prepare.ts';
import { RUNTIME_ROOT } from '../../../src/runner/runtimes/runtime.ts';
import { InputError } from '../../../src/support/errors.ts';

/** The build puts the runtimes' device code here. */
declare const DEVICE_SOURCES: Readonly<Record<string, string>>;

/** Compiles device TypeScript here, and the rest on the local server, if there is one and it gave us a token. */
export function pageToolchain({ files }: Workspace, token: string | null): Toolchain {
  const runtime = Object.entries(DEVICE_SOURCES).map(([path, text]) => [RUNTIME_ROOT + path, text] as const);
  const sources = new Map([...Object.entries(files), ...runtime]);
  const read = (file: string): string => {
    const text = sources.get(file);
    if (text === undefined) throw new InputError(`there is no file called ${file} here`);
    return text;
  };
  return {
    source: (file) => sources.get(file),
    async compile(programs, request) {
      const { device, overrides, needed } = request;
      const paths = programs.map(({ path }) => path);
      const own = paths.filter((path) => path.endsWith('.ts'));
      const options = { read, modules: DEVICE_MODULES, target: device.target, overrides, needed };
      const others = paths.filter((path) => !own.includes(path));
      return [
        ...(own.length > 0 ? [compileTypeScript(own, options)] : []),
        ...(await Promise.all(others.map((path) => compileOnServer(path, read(path), request, token)))),
      ];
    },
  };
}

async function compileOnServer(
  file: string,
  source: string,
  request: CompileRequest,
  token: string | null,
): Promise<Program> {
  const { device, flags = [], compiler } = request;
  const refusal = (message: string, hint?: string): InputError => new InputError(message, { file, line: 0 }, hint);
  if (compiler === 'nvcc') throw refusal('the playground compiles with clang, and not with nvcc');
  if (!token) {
    throw refusal(`${file} needs clang`, 'Run `lanewise playground`, and open the address that it prints.');
  }
  const order: CompileOrder = { file, source, flags, device: device.name, lanes: device.lanes };
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch('compile', { method: 'POST', headers, body: JSON.stringify(order) }).catch(() => {
    throw refusal('`lanewise playground` is no longer running');
  });
  if (!response.ok) throw refusal(await response.text());
  const reply: CompileReply = await response.json();
  if ('program' in reply) return parseProgram(reply.program, file);
  throw new InputError(reply.problem.message, reply.problem.location, reply.problem.hint);
}
