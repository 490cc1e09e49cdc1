import { displayName } from '../../isa/program.ts';
import { invoke, START_SYMBOL } from '../../rpc/loader.ts';
import { commandLine, isWholeProgram } from '../../scenario/scenario.ts';
import { InputError } from '../../support/errors.ts';
import { RUNTIME_ROOT, type RuntimeProvider } from './runtime.ts';

/** Makes a device function called `main` something that a scenario can launch. */
export const LOADER: RuntimeProvider = {
  async provide({ scenario, program, compile }) {
    const { spec } = scenario;
    const main = program.functions.find((fn) => displayName(fn) === 'main' && !fn.kernel);
    if (!main && scenario.workingDir !== undefined) {
      const [{ path }] = scenario.programs;
      const hint = `\`lanewise init ${path}\` writes a scenario for it.`;
      throw new InputError(`${path} is a program with no main, and not a scenario`, undefined, hint);
    }
    if (!main && isWholeProgram(scenario)) throw scenario.place.error('launch is missing, and the program has no main');
    if (!main || !spec.launch.some(({ kernel }) => kernel === 'main')) return undefined;
    const { functions, variables } = await compile(`${RUNTIME_ROOT}rpc/device/loader.ts`, [START_SYMBOL]);
    return {
      libraries: [{ variables, functions: functions.map((fn) => ({ ...fn, sourceName: 'main' })) }],
      roots: [main.name],
      attach({ process }) {
        const status = invoke(process, main.name, commandLine(scenario));
        return { finish: (completed) => ({ exit: completed ? status() : undefined, exitedAt: [main.location] }) };
      },
    };
  },
};
