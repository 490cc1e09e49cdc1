import type { Command } from 'commander';
import { joinShards, parseShardResults } from '../../fuzz/merge.ts';
import { formatJoined } from '../../report/fuzz.ts';
import { jsonLine } from '../../report/json.ts';
import { MIB, readText } from '../../runner/load/files.ts';
import { examples, statusOf } from '../command.ts';
import { styleFor } from '../output.ts';

const MAX_BYTES = 256 * MIB;

export function define(command: Command): void {
  command
    .description('join the results of the shards of a search')
    .argument('<results...>', 'files that hold what `fuzz --shard I/N --json` printed')
    .option('--json', 'print one JSON object for each search, one to a line');
  examples(command, 'merge shard-*.json');
}

export async function execute(command: Command): Promise<number> {
  const searches = joinShards(command.args.flatMap((file) => parseShardResults(readText(file, MAX_BYTES), file)));
  const { json } = command.opts<{ json?: boolean }>();
  const reports = searches.map((search) => (json ? jsonLine(search) : formatJoined(search, styleFor(process.stdout))));
  process.stdout.write(reports.join(json ? '' : '\n'));
  return statusOf(searches.map(({ verdict }) => ({ passed: verdict === 'ok' })));
}
