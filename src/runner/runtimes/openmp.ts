import { refuseBugsOf } from './bugs.ts';
import { RUNTIME_ROOT, type RuntimeProvider } from './runtime.ts';

const C_SYMBOL = /^(__kmpc_|omp_|llvm_omp_)/;

export const OPENMP: RuntimeProvider = {
  async provide(context) {
    const { scenario, program, missing, compile } = context;
    const needed = [...missing].filter((name) => C_SYMBOL.test(name));
    const isUsed = needed.length > 0 || program.variables.some(({ name }) => name.startsWith('lanewise.openmp.'));
    if (!isUsed) {
      refuseBugsOf('openmp', scenario);
      return undefined;
    }
    const { openMpRuntime } = await import('./openmp-launch.ts');
    const libraries = needed.length > 0 ? [await compile(`${RUNTIME_ROOT}openmp/device/abi/index.ts`, needed)] : [];
    return openMpRuntime(context, libraries);
  },
};
