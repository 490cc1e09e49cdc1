import type { PageLesson, Workspace } from '../../../src/cli/playground/protocol.ts';
import { STARTERS } from '../starters.ts';
import { mainFileOf } from './files.ts';
import type { Store } from './store.ts';

/** Something to work on: one version of a lesson, a starter, or a link that has been opened. */
export interface Exercise {
  /** Names it in the address and in the store. */
  readonly key: string;
  readonly title: string;
  readonly group: 'Lessons' | 'Start from scratch' | 'Shared with you';
  /** Before any edit. */
  readonly original: Workspace;
  readonly lesson?: PageLesson;
  /** Of a lesson that has two versions. */
  readonly language?: 'CUDA' | 'TypeScript';
}

function versionsOf(lesson: PageLesson, index: number, hasClang: boolean): Exercise[] {
  const common = { title: `${index + 1}. ${lesson.title}`, group: 'Lessons' } as const;
  const plain = { ...common, key: lesson.name, original: lesson.bug, lesson };
  const { cuda } = lesson;
  if (!cuda || !hasClang) return [plain];
  return [
    { ...common, key: `${lesson.name}/cuda`, original: cuda.bug, lesson: cuda, language: 'CUDA' },
    { ...plain, language: 'TypeScript' },
  ];
}

export function exercisesOf(lessons: readonly PageLesson[], hasClang: boolean, store: Store): Exercise[] {
  const starters = STARTERS.filter(({ needsClang }) => hasClang || !needsClang);
  const links = store.keys().flatMap((key) => {
    const link = key.startsWith('link/') ? store.work(key)?.link : undefined;
    return link ? { key, ...link } : [];
  });
  return [
    ...lessons.flatMap((lesson, index) => versionsOf(lesson, index, hasClang)),
    ...starters.map(
      ({ name, title, workspace }): Exercise => ({
        key: `new/${name}`,
        title,
        group: 'Start from scratch',
        original: workspace,
      }),
    ),
    ...links
      .sort((one, other) => one.time - other.time)
      .map(({ key, workspace, lesson: name, time }): Exercise => {
        const first = mainFileOf(workspace);
        const lesson = lessons.find((one) => one.name === name || one.name.replace(/^\d+-/, '') === name);
        const version = lesson?.cuda && !first.endsWith('.ts') ? lesson.cuda : lesson;
        const title = `${lesson?.title ?? first}, opened ${timeOf(time)}`;
        return { key, title, group: 'Shared with you', original: workspace, lesson: version };
      }),
  ];
}

export const timeOf = (time: number): string =>
  new Date(time).toLocaleString(undefined, { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' });
