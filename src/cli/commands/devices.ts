import type { Command } from 'commander';
import { jsonLine } from '../../report/json.ts';
import { table } from '../../report/terminal.ts';
import { DEVICES, type Device } from '../../sim/index.ts';
import { DEFAULT_DEVICE } from '../../support/names.ts';
import { withCosts } from '../../timing/costs/index.ts';
import { EXIT, examples } from '../command.ts';

export function define(command: Command): void {
  command
    .description('list the simulated devices')
    .option('--json', "print each device's whole profile, one to a line");
  examples(command, 'devices', 'devices --json');
}

export async function execute(command: Command): Promise<number> {
  const devices: Device[] = Object.values(DEVICES).map(withCosts);
  process.stdout.write(command.opts().json ? devices.map(jsonLine).join('') : listing(devices));
  return EXIT.ok;
}

function listing(devices: readonly Device[]): string {
  const rows = [
    ['Device', 'Lanes', 'Reconvergence', 'Target', 'Description'],
    ...devices.map(({ name, lanes, reconvergence, target, description }) => [
      name,
      String(lanes),
      reconvergence,
      target,
      name === DEFAULT_DEVICE ? `${description} (default)` : description,
    ]),
  ];
  return `${table(rows).join('\n')}\n`;
}
