import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isSeq, parseDocument } from 'yaml';
import { printableName } from '../report/terminal.ts';
import { isSuppressedBy, suppressionFor } from '../runner/judge/suppress.ts';
import { readText } from '../runner/load/files.ts';
import { parseSuppressions, type SuppressionSpec } from '../scenario/format/suppressions.ts';
import { InputError } from '../support/errors.ts';
import type { Finding } from '../support/findings.ts';
import { counted } from '../support/text.ts';
import { checkOutputFolder } from './outputs.ts';
import { SCENARIO_NAME } from './reproducer.ts';
import { writeWhole } from './write.ts';

/** A reproducer has copies, laid out as the originals are, and an entry must match the originals. */
function reproducerHolding(path: string): string | undefined {
  const folder = dirname(path);
  if (existsSync(join(folder, SCENARIO_NAME))) return folder;
  return folder === path ? undefined : reproducerHolding(folder);
}

/** Adds to a file of suppressions. Its entries and comments stay, and any other kind of file is refused at the start. */
export class SuppressionWriter {
  constructor(private readonly path: string) {
    checkOutputFolder(dirname(path));
    this.read();
  }

  async add(findings: readonly Finding[]): Promise<void> {
    const { text, entries } = this.read();
    const added: SuppressionSpec[] = [];
    for (const finding of findings) {
      if (finding.severity !== 'error' || finding.kind === 'inconclusive') continue;
      if ([...entries, ...added].some((entry) => isSuppressedBy(entry, finding))) continue;
      const entry = suppressionFor(finding, (file) => this.nameOf(file));
      added.push({ ...entry, reason: `Not yet reviewed. ${finding.message}` });
    }
    const document = parseDocument(text);
    if (!isSeq(document.get('suppressions')) || entries.length === 0)
      document.set('suppressions', document.createNode([]));
    for (const entry of added) document.addIn(['suppressions'], document.createNode(entry));
    if (added.length > 0 || text === '') await writeWhole(this.path, document.toString({ lineWidth: 0 }));
    process.stderr.write(`Added ${counted(added.length, 'suppression')} to ${printableName(this.path)}.\n`);
  }

  private read(): { text: string; entries: readonly SuppressionSpec[] } {
    if (!existsSync(this.path)) return { text: '', entries: [] };
    const text = readText(this.path);
    // A source that is empty, or all preprocessor lines, would read as YAML with no entries.
    if (!/^["']?suppressions["']?\s*:/m.test(text) && !(text === '' && /\.(ya?ml|supp)$/i.test(this.path))) {
      const message = `--write-suppressions will not write ${this.path}: it is not a file of suppressions`;
      throw new InputError(message, undefined, 'Nothing was changed.');
    }
    return { text, entries: parseSuppressions(text, this.path) };
  }

  /** An entry matches the end of a path. So it has what the finding's path and the path from our folder end in. */
  private nameOf(file: string): string {
    const near = relative(reproducerHolding(file) ?? dirname(this.path), file).replaceAll(sep, '/');
    return `/${file.replaceAll(sep, '/')}`.endsWith(`/${near}`) && !near.startsWith('..') ? near : basename(file);
  }
}
