import type { Command } from 'commander';
import { jsonLine } from '../../report/json.ts';
import { wrap } from '../../report/terminal.ts';
import { KNOWN_BUGS } from '../../runner/runtimes/bugs.ts';
import type { KnownBug } from '../../support/known-bug.ts';
import { EXIT, examples } from '../command.ts';

export function define(command: Command): void {
  command
    .description("list the known bugs that a scenario's `bugs` can link in")
    .option('--json', 'print one JSON object for each bug, one to a line');
  examples(command, 'bugs', 'fuzz --suite rpc --bug stale-outbox');
}

export async function execute(command: Command): Promise<number> {
  const entries = KNOWN_BUGS.map(({ override: _, ...entry }) => entry);
  process.stdout.write(command.opts().json ? entries.map(jsonLine).join('') : entries.map(describe).join('\n'));
  return EXIT.ok;
}

function describe({ name, suite, verdict, summary, trigger, source }: KnownBug): string {
  const details = [summary, `Trigger: ${trigger}`, `Source: ${source}`].flatMap((text) => wrap(text, '  '));
  return `${name} (${suite}, ${verdict})\n${details.join('\n')}\n`;
}
