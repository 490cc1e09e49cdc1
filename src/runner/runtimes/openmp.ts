import { InputError } from '../../support/errors.ts';
import { bugsOf, refuseBugsOf } from './bugs.ts';
import { demandEntryPoints, ENTRY_POINT, FIRST_ENTRY_POINT, ownRuntimeOf } from './openmp-entry-points.ts';
import { type LinkContext, RUNTIME_ROOT, type RuntimeProvider } from './runtime.ts';

export const OPENMP: RuntimeProvider = {
  async provide(context) {
    const { scenario, program, missing, compile } = context;
    const own = ownRuntimeOf(program);
    if (own !== undefined) checkOwnRuntime(context, own);
    else if (scenario.openmpRuntime !== undefined) {
      const message = `this is no OpenMP device runtime: it does not define ${FIRST_ENTRY_POINT}`;
      throw new InputError(message, { file: scenario.openmpRuntime, line: 0 });
    }
    const needed = [...missing].filter((name) => own !== undefined || ENTRY_POINT.test(name));
    const isOurs = program.variables.some(({ name }) => name.startsWith('lanewise.openmp.'));
    if (own === undefined && needed.length === 0 && !isOurs) {
      refuseBugsOf('openmp', scenario);
      return undefined;
    }
    if (own !== undefined && isOurs) {
      const message = `lanewise/openmp is Lanewise's own runtime, and cannot be mixed with that in ${own}`;
      throw scenario.place.at('program').error(message);
    }
    const { openMpRuntime } = await import('./openmp-launch.ts');
    const library = `${RUNTIME_ROOT}openmp/device/abi/${own === undefined ? 'index' : 'platform'}.ts`;
    return openMpRuntime(context, needed.length > 0 ? [await compile(library, needed)] : []);
  },
};

function checkOwnRuntime({ scenario, program }: LinkContext, file: string): void {
  const bug = bugsOf(scenario).find(({ suite }) => suite === 'openmp');
  if (bug)
    throw scenario.place.at('bugs').error(`${bug.name} is a bug of Lanewise's runtime, and not of that in ${file}`);
  demandEntryPoints(program, scenario.openmpRuntime ?? file);
}
