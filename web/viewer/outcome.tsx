import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { measures, percent, reasons } from '../../src/report/profile.ts';
import { printable } from '../../src/report/terminal.ts';
import { baseName, lineAt } from '../../src/report/timeline/columns.ts';
import type { RecordedResult } from '../../src/runner/result.ts';
import type { Finding } from '../../src/support/findings.ts';
import { withSeparators } from '../../src/support/text.ts';
import { Card, Table } from './card.tsx';
import type { Cursor } from './cursor.ts';
import { Link, StackLinks } from './link.tsx';
import { momentOfFinding, momentOfNote } from './moments.ts';

const MOST_FINDINGS = 20;
const MOST_PROFILE_LINES = 10;

interface Props {
  readonly result: RecordedResult;
  /** A run that never began has none. */
  readonly cursor?: Cursor;
}

export function Findings({ result, cursor }: Props): JSX.Element | null {
  const hidden = result.findings.length - MOST_FINDINGS;
  const moments = useMemo(
    () => result.findings.slice(0, MOST_FINDINGS).map((_, index) => momentOfFinding(result, index)),
    [result],
  );
  if (result.findings.length === 0) return null;
  return (
    <Card title="Findings">
      {result.findings.slice(0, MOST_FINDINGS).map((finding, index) => (
        <article class="finding">
          <p>
            <b class={finding.severity}>
              {finding.severity}: {finding.kind}.
            </b>{' '}
            {printable(finding.message)} {cursor && <Jump moment={moments[index]} cursor={cursor} />}
          </p>
          <Notes finding={finding} index={index} result={result} cursor={cursor} />
          {finding.hint && (
            <p>
              <b>Hint:</b> {printable(finding.hint)}
            </p>
          )}
        </article>
      ))}
      {hidden > 0 && <p class="quiet">{hidden} more are not shown.</p>}
    </Card>
  );
}

function Jump({ moment, cursor }: { moment?: number; cursor: Cursor }): JSX.Element | null {
  if (moment === undefined) return null;
  return (
    <Link card=".timeline" onFollow={() => cursor.jump(moment)}>
      Go to this moment
    </Link>
  );
}

function Notes({ finding, index, result, cursor }: Props & { finding: Finding; index: number }): JSX.Element {
  return (
    <ul>
      {finding.notes.map((note) => (
        <li>
          {printable(note.text)}{' '}
          <StackLinks
            stack={note.stack ?? []}
            cursor={cursor}
            moment={() => momentOfNote(result.recording, index, note)}
          />
        </li>
      ))}
    </ul>
  );
}

export function Profile({ result: { profile, stats, sources } }: Props): JSX.Element | null {
  if (profile.length === 0) return null;
  const hidden = profile.length - MOST_PROFILE_LINES;
  return (
    <Card title="Profile">
      <Table head={['Cycles', 'Line']}>
        {profile.slice(0, MOST_PROFILE_LINES).map((line) => (
          <tr>
            <td class="cycles">
              {withSeparators(line.cycles)}
              <div class="share" style={{ width: percent(line.cycles / (stats.cycles || 1)) }} />
            </td>
            <td>
              {printable(`${baseName(line.file)}:${line.line}`)} <code>{printable(lineAt(sources, line).trim())}</code>
              <div class="quiet">{[measures(line), reasons(line)].filter(Boolean).join('; ')}</div>
            </td>
          </tr>
        ))}
      </Table>
      {hidden > 0 && <p class="quiet">Cheaper lines not shown: {hidden}.</p>}
    </Card>
  );
}

export function Output({ title, text }: { title: string; text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <Card title={title}>
      <pre class="scrolls output">{printable(text.replaceAll('\r\n', '\n'))}</pre>
    </Card>
  );
}
