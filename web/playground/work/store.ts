// Keeps a student's work in the browser. Each piece has a key of its own, so that tabs on different lessons never clash.
import * as z from 'zod/mini';
import type { Workspace } from '../../../src/cli/playground/protocol.ts';
import { DEVICE, WORKSPACE } from '../link.ts';
import { withText } from './files.ts';

const MOST_VERSIONS = 50;

const VERSION = z.object({ label: z.string(), time: z.number(), workspace: WORKSPACE });
const WORK = z.object({
  workspace: WORKSPACE,
  /** What each replacement took away, the latest first. */
  versions: z.array(VERSION),
  /** For a shared link: what it held, and when it was first opened. */
  link: z.optional(z.object({ workspace: WORKSPACE, lesson: z.optional(z.string()), time: z.number() })),
});
const SETTINGS = z.object({ key: z.optional(z.string()), device: DEVICE, second: DEVICE });

export type Work = z.output<typeof WORK>;
export type Settings = z.output<typeof SETTINGS>;

const isSame = (one: Workspace, other: Workspace): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The work with other files. Those that it had become a version, unless one is the same. */
export function replaced(work: Work, workspace: Workspace, label: string): Work {
  if (isSame(work.workspace, workspace)) return work;
  const older = work.versions.filter((version) => !isSame(version.workspace, work.workspace));
  const versions = [{ label, time: Date.now(), workspace: work.workspace }, ...older].slice(0, MOST_VERSIONS);
  return { ...work, workspace, versions };
}

/** The work after typing has turned `before` into `text`. If another tab has got in between, its text becomes a version. */
export function typed(work: Work, file: string, before: string, text: string): Work {
  const workspace = withText(work.workspace, file, text);
  const isCurrent = work.workspace.files[file]?.replace(/\r\n?/g, '\n') === before;
  return isCurrent ? { ...work, workspace } : replaced(work, workspace, "typing over another tab's edit");
}

export class Store {
  /** What the browser would not take. It lasts as long as the page. */
  private readonly unsaved = new Map<string, Work>();
  /** Several courses may be published on one host. */
  private readonly prefix = `lanewise 1 ${location.pathname.replace(/index\.html$/, '')} `;

  get hasUnsavedWork(): boolean {
    return this.unsaved.size > 0;
  }

  work(key: string): Work | undefined {
    return this.unsaved.get(key) ?? this.read(`work ${key}`, WORK);
  }

  save(key: string, work: Work): void {
    if (this.write(`work ${key}`, work)) this.unsaved.delete(key);
    else this.unsaved.set(key, work);
  }

  keys(): string[] {
    const start = `${this.prefix}work `;
    const names = attempt(() => Object.keys(localStorage)) ?? [];
    const saved = names.flatMap((name) => (name.startsWith(start) ? name.slice(start.length) : []));
    return [...new Set([...saved, ...this.unsaved.keys()])];
  }

  settings(): Settings {
    return this.read('settings', SETTINGS) ?? {};
  }

  saveSettings(settings: Settings): void {
    this.write('settings', settings);
  }

  private read<Value>(name: string, schema: z.ZodMiniType<Value>): Value | undefined {
    return attempt(() => schema.parse(JSON.parse(localStorage.getItem(this.prefix + name) ?? '')));
  }

  private write(name: string, value: unknown): boolean {
    const put = (): true => {
      localStorage.setItem(this.prefix + name, JSON.stringify(value));
      return true;
    };
    return attempt(put) ?? false;
  }
}

/** Storage may be full, damaged or turned off. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
