import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { formatHtml } from '../report/timeline/html.ts';
import { formatTimeline } from '../report/timeline/text.ts';
import { formatTrace } from '../report/timeline/trace.ts';
import { NO_RECORDING } from '../runner/recording/recording.ts';
import type { RunResult } from '../runner/result.ts';
import { packageFile } from '../support/package.ts';
import { styleFor } from './output.ts';
import { labelledPath } from './run/outputs.ts';
import { writeWhole } from './write.ts';

export interface RecordingOptions {
  readonly timeline?: boolean;
  readonly json?: boolean;
  readonly html?: string;
  readonly trace?: string;
}

export function addRecordingOptions(command: Command): void {
  command
    .option('--timeline', "show each warp's lanes beside the lines that they ran")
    .option('--html <file>', 'write a page that steps through the run')
    .option('--trace <file>', 'write Chrome trace events, which Perfetto opens');
}

export const needsRecording = ({ timeline, html, trace }: RecordingOptions): boolean =>
  timeline === true || html !== undefined || trace !== undefined;

/** A file that the build made from web/. */
export const webFile = (name: string): string => readFileSync(packageFile(`dist/web/${name}`), 'utf8');

/** @param label tells one scenario's files from those of the others in the same command. */
export async function showRecording(
  result: RunResult,
  { timeline, json, html, trace }: RecordingOptions,
  label = '',
): Promise<void> {
  if (!needsRecording({ timeline, html, trace })) return;
  const recorded = { ...result, recording: result.recording ?? NO_RECORDING };
  const write = (path: string, text: string): Promise<void> => writeWhole(labelledPath(path, label), text);
  const stream = json ? process.stderr : process.stdout;
  if (timeline) stream.write(`\n${formatTimeline(recorded, styleFor(stream))}`);
  if (trace !== undefined) await write(trace, formatTrace(recorded));
  if (html === undefined) return;
  const { goalFor } = await import('./playground/lessons.ts');
  const viewer = { script: webFile('report.js'), style: webFile('report.css') };
  await write(html, formatHtml(recorded, viewer, goalFor(result.scenario)));
}
