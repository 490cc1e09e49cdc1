import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PageLesson } from '../../src/cli/playground/protocol.ts';
import { Bench } from './bench.tsx';
import type { Compiler } from './compiler/client.ts';
import { useWindowEvent } from './hooks.ts';
import { useJobs } from './jobs.ts';
import type { Session } from './link.ts';
import { Picker } from './picker.tsx';
import { Runs } from './runs.tsx';
import { Toolbar } from './toolbar.tsx';
import { addressOf, visit } from './work/address.ts';
import { type Exercise, exercisesOf } from './work/exercises.ts';
import type { Settings, Store } from './work/store.ts';
import { useWork } from './work/use-work.ts';

interface Props {
  readonly lessons: readonly PageLesson[];
  readonly hasClang: boolean;
  readonly compiler: Compiler;
  readonly store: Store;
}

const DAMAGED = 'That link is damaged or cut short, so here is the first lesson.';
const UNKNOWN = 'That address names nothing in this browser, so here is the first lesson. To pass work on, use Share.';

/** Follows the address. */
export function App(props: Props): JSX.Element | null {
  const { lessons, hasClang, store } = props;
  const [state, setState] = useState<{ settings: Settings; exercises: Exercise[]; warning?: string }>();
  const follow = async (): Promise<void> => {
    const earlier = state?.settings ?? store.settings();
    const wanted = location.hash ? await visit(location.hash, store).catch(() => undefined) : {};
    const exercises = exercisesOf(lessons, hasClang, store);
    const settings = { ...earlier, ...wanted };
    const found = wanted && exercises.find(({ key }) => key === settings.key);
    const { key } = found ?? exercises[0];
    if (!location.hash) history.replaceState(null, '', addressOf(key));
    const warning = !wanted ? DAMAGED : !found && wanted.key !== undefined ? UNKNOWN : undefined;
    setState({ settings: { ...settings, key }, exercises, warning });
  };
  useWindowEvent('hashchange', follow);
  useEffect(() => void follow(), []);
  useEffect(() => state && store.saveSettings(state.settings), [state]);
  if (!state) return null;
  return <Desk {...props} {...state} onSettings={(settings) => setState({ ...state, settings })} />;
}

interface DeskProps extends Props {
  readonly settings: Settings;
  readonly exercises: readonly Exercise[];
  readonly warning?: string;
  readonly onSettings: (settings: Settings) => void;
}

function Desk({ compiler, store, settings, exercises, warning, onSettings }: DeskProps): JSX.Element {
  const exercise = exercises.find(({ key }) => key === settings.key) as Exercise;
  const work = useWork(exercise, store);
  const { device, second } = settings;
  const wanted: Session = { workspace: work.workspace, lesson: exercise.lesson?.name, device, second };
  const session = useMemo(() => wanted, [JSON.stringify(wanted)]);
  const jobs = useJobs(compiler, exercise, session);
  useWindowEvent('keydown', ({ key, ctrlKey, metaKey }) => {
    if (key === 'Enter' && (ctrlKey || metaKey)) jobs.start('run');
  });
  return (
    <>
      <Toolbar session={session} jobs={jobs} onDevices={(devices) => onSettings({ ...settings, ...devices })}>
        <Picker exercises={exercises} current={exercise} edited={store.keys()} />
      </Toolbar>
      {store.hasUnsavedWork && (
        <p class="notice unsaved" role="alert">
          This browser's storage is full or turned off, so it will not keep your edits. Download them before you close
          the page.
        </p>
      )}
      <main class={`desk ${jobs.results?.outcomes.length === 2 ? 'paired' : ''}`}>
        <section key={exercise.key} class="bench" aria-label="Program">
          {warning && <p class="notice">{warning}</p>}
          <Bench exercise={exercise} work={work} device={device} problem={jobs.problem} />
        </section>
        <Runs jobs={jobs} session={session} work={work} />
      </main>
    </>
  );
}
