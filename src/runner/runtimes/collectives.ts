import { DEFAULT_SETTINGS } from '../../collectives/settings.ts';
import { CALLS_SYMBOL, OPERATOR_KERNEL } from '../../collectives/symbols.ts';
import type { Program } from '../../isa/program.ts';
import { refuseBugsOf } from './bugs.ts';
import { RUNTIME_ROOT, type RuntimeProvider } from './runtime.ts';

const C_SYMBOL = /^lanewise_/;

const makesCalls = ({ variables }: Program): boolean => variables.some(({ name }) => name === CALLS_SYMBOL);

export const COLLECTIVES: RuntimeProvider = {
  async provide({ scenario, program, missing, compile }) {
    const needed = [...missing].filter((name) => C_SYMBOL.test(name));
    if (needed.length === 0 && !makesCalls(program)) {
      refuseBugsOf('collectives', scenario);
      if (scenario.spec.collectives)
        throw scenario.place.at('collectives').error('this program makes no collective call');
      return undefined;
    }
    const { Job } = await import('../../collectives/job.ts');
    const { awaitedCollectives } = await import('../../collectives/waiters.ts');
    return {
      libraries: [await compile(`${RUNTIME_ROOT}collectives/device/symbols.ts`, [...needed, OPERATOR_KERNEL])],
      roots: [OPERATOR_KERNEL, CALLS_SYMBOL],
      attachJob({ machine, prepared }) {
        const { collectives, bugs } = prepared.scenario.spec;
        const job = new Job(machine, { ...DEFAULT_SETTINGS, ...collectives }, bugs);
        return {
          nonWarpWaiters: (hang) => awaitedCollectives(job, hang),
          finish: (completed) => ({ findings: [job.audit(completed) ?? []].flat(), stats: job.stats }),
        };
      },
    };
  },
};
