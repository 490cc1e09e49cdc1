// Each program in test/cases/runtime must print what it printed on hardware. Compiling them all takes minutes, so only a few
// run unless LANEWISE_ALL_CASES is set.

import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deviceOf } from '../../src/runner/device.ts';
import { loadScenario } from '../../src/runner/load/load.ts';
import { diskToolchain } from '../../src/runner/load/toolchain.ts';
import { prepare } from '../../src/runner/prepare.ts';
import { simulate } from '../../src/runner/runner.ts';
import { COMPILE_TIME, programFile } from '../support/programs.ts';
import { ALL_CASES, describeWithClang } from '../support/tools.ts';

const QUICK = ['capture-errors.yaml', 'graph-building.yaml', 'libraries.yaml', 'texture-2d.yaml'];
const all = readdirSync(programFile('cases/runtime')).filter((name) => name.endsWith('.yaml'));

describeWithClang('a recorded program', () => {
  test.each(ALL_CASES ? all : QUICK)(
    '%s prints what hardware did',
    async (name) => {
      const scenario = loadScenario(programFile(`cases/runtime/${name}`));
      const { stdout, verdict } = simulate(await prepare(scenario, deviceOf(scenario), diskToolchain()), {
        timing: false,
      });
      expect([stdout, verdict]).toEqual([scenario.spec.expect.stdout, 'ok']);
    },
    COMPILE_TIME,
  );
});
