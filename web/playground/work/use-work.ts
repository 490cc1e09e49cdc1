import { useMemo, useReducer } from 'preact/hooks';
import type { Workspace } from '../../../src/cli/playground/protocol.ts';
import { useWindowEvent } from '../hooks.ts';
import type { Exercise } from './exercises.ts';
import { replaced, type Store, typed, type Work } from './store.ts';

export interface Editing extends Work {
  /** Typing, which the editor can undo. */
  edit(file: string, before: string, text: string): void;
  /** Any other change. What it takes away is kept as a version: "Before LABEL". */
  replace(workspace: Workspace, label: string): void;
}

/** The store is the only copy, so a change that another tab makes shows here at once, and is built on. */
export function useWork({ key, original }: Exercise, store: Store): Editing {
  const [revision, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useWindowEvent('storage', () => refresh());
  // A page that Back brings out of the browser's cache has missed those events.
  useWindowEvent('pageshow', () => refresh());
  const current = (): Work => store.work(key) ?? { workspace: original, versions: [] };
  const work = useMemo(current, [key, revision]);
  const save = (next: Work): void => {
    store.save(key, next);
    refresh();
  };
  return {
    ...work,
    edit: (file, before, text) => save(typed(current(), file, before, text)),
    replace: (workspace, label) => save(replaced(current(), workspace, label)),
  };
}
