import type { OutputStream } from '../../libc/io/output.ts';
import { locationText } from '../../report/code-frame.ts';
import { printable, printableName } from '../../report/terminal.ts';
import { type Finding, locationsOf, type Note } from '../../support/findings.ts';
import { counted, withSeparators } from '../../support/text.ts';
import { showProgress } from '../output.ts';
import type { KernelProgress } from './protocol.ts';

/** Decodes bytes as they come, and spells out what a terminal would obey. A line may end in CR LF. */
class SafeText {
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  private held = '';

  /** Without `bytes`, the stream has ended. */
  next(bytes?: Uint8Array): string {
    const text = this.held + this.decoder.decode(bytes, { stream: bytes !== undefined });
    this.held = bytes && text.endsWith('\r') ? '\r' : '';
    return printable(text.slice(0, text.length - this.held.length).replaceAll('\r\n', '\n'));
  }
}

/** What the user sees during one run: the program's output, notices, and on a terminal a line of progress. */
export class Display {
  private readonly texts = { stdout: new SafeText(), stderr: new SafeText() };
  /** The last character written to each stream. */
  private readonly last = { stdout: '', stderr: '' };
  private showsProgress = false;

  output(stream: OutputStream, bytes: Uint8Array): void {
    this.write(stream, this.texts[stream].next(bytes));
  }

  progress(steps: number, launch?: KernelProgress): void {
    // It would wipe out a line that the program has begun.
    if (this.isMidLine('stderr') || (process.stdout.isTTY && this.isMidLine('stdout'))) return;
    showProgress(launch ? describeLaunch(launch) : `host code: ${counted(steps, 'step')}`);
    this.showsProgress = true;
  }

  stalled(seconds: number, note: Note): void {
    const [location] = locationsOf({ notes: [note] });
    this.notice(`no progress for ${seconds} s${location ? `, at ${locationText(location)}` : ''}. ${note.text}`);
  }

  found(finding: Finding): void {
    const places = [...new Set(locationsOf(finding).map(locationText))].slice(0, 2).join(' and ');
    this.notice(`found so far: error[${finding.kind}]${places && `, at ${places}`}. ${finding.message}`);
  }

  notice(text: string): void {
    const advice = 'Still running; Ctrl-C gives a report.';
    this.write('stderr', `${this.isMidLine('stderr') ? '\n' : ''}note: ${printable(text)} ${advice}\n`);
  }

  /** Leaves a blank line between the program's output and the report. */
  close(): void {
    for (const stream of ['stdout', 'stderr'] as const) {
      this.write(stream, this.texts[stream].next());
      if (this.isMidLine(stream)) this.write(stream, '\n');
    }
    if (this.last.stdout) this.write('stdout', '\n');
    this.clearProgress();
  }

  private isMidLine(stream: OutputStream): boolean {
    return !['', '\n'].includes(this.last[stream]);
  }

  private write(stream: OutputStream, text: string): void {
    if (text === '') return;
    this.clearProgress();
    process[stream].write(text);
    this.last[stream] = text.slice(-1);
  }

  private clearProgress(): void {
    if (this.showsProgress) showProgress('');
    this.showsProgress = false;
  }
}

export function describeLaunch({ kernel, finishedBlocks, blocks, secondsLeft }: KernelProgress): string {
  const done = `${withSeparators(finishedBlocks)} of ${counted(blocks, 'block')} done`;
  const left = secondsLeft === undefined ? '' : `, about ${duration(secondsLeft)} left`;
  return `${printableName(kernel).slice(0, 32)}: ${done}${left}`;
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${withSeparators(seconds / 3600)} h`;
}
