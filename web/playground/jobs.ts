import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { needsCompiler } from '../../src/support/languages.ts';
import type { Compiler } from './compiler/client.ts';
import type { Session } from './link.ts';
import type { Problem } from './problem.ts';
import { Simulator } from './simulator/client.ts';
import type { Job, Outcome } from './simulator/messages.ts';
import type { Exercise } from './work/exercises.ts';

/** How long typing must pause before the program is checked. */
const PAUSE_MILLISECONDS = 700;

export interface Results {
  /** What they came from. */
  readonly session: Session;
  readonly serial: number;
  readonly outcomes: readonly Outcome[];
}

export interface Jobs {
  readonly results?: Results;
  /** The last results before these. */
  readonly earlier?: Results;
  readonly problem?: Problem;
  readonly status: string;
  readonly isBusy: boolean;
  /** From 0 to 1, while clang is being fetched. */
  readonly loading?: number;
  /** By default, on the current session. */
  start(kind: 'run' | 'hunt', session?: Session): Promise<void>;
  stop(): void;
}

/** Checks the session whenever it changes, and runs it when asked. */
export function useJobs(compiler: Compiler, { key, lesson }: Exercise, session: Session): Jobs {
  // There are two, so that errors still show during a long run.
  const [runner, checker] = useMemo(() => [new Simulator(compiler), new Simulator(compiler)], []);
  const [[results, earlier], setHistory] = useState<readonly (Results | undefined)[]>([]);
  const [problem, setProblem] = useState<Problem>();
  const [{ status, isBusy }, setActivity] = useState({ status: '', isBusy: false });
  const [loading, setLoading] = useState<number>();
  compiler.onLoading = setLoading;
  const opened = useRef(session.workspace);
  const serial = useRef(0);

  const jobOf = (kind: Job['kind'], { workspace, device, second }: Session): Job => ({
    ...{ kind, workspace, devices: second ? [device, second] : [device] },
    lesson: lesson && { goal: lesson.goal, bug: lesson.bug },
  });
  const halt = (text: string): void => {
    runner.stop();
    setActivity({ status: text, isBusy: false });
  };

  useLayoutEffect(() => {
    opened.current = session.workspace;
    halt('');
    setHistory([]);
    setProblem(undefined);
  }, [key]);

  useEffect(() => {
    // Only an edit or a run is worth the download of clang.
    const isUntouched = JSON.stringify(session.workspace) === JSON.stringify(opened.current);
    if (isUntouched && !compiler.isStarted && Object.keys(session.workspace.files).some(needsCompiler)) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const answer = await checker.submit(jobOf('check', session));
      if (answer && isCurrent) setProblem('problem' in answer ? answer.problem : undefined);
    }, PAUSE_MILLISECONDS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [session]);

  return {
    ...{ results, earlier, problem, status, isBusy, loading },
    async start(kind, given = session) {
      const progress = (text: string): void => setActivity({ status: `${text}…`, isBusy: true });
      progress(kind === 'run' ? 'Running' : 'Hunting');
      checker.stop();
      const answer = await runner.submit(jobOf(kind, given), progress);
      if (!answer) return;
      if ('problem' in answer) {
        setProblem(answer.problem);
        setHistory(([last, before]) => [undefined, last ?? before]);
        halt('It could not run: see the error under the editor.');
        return;
      }
      const { outcomes } = answer;
      setProblem(undefined);
      setHistory(([last, before]) => [{ session: given, outcomes, serial: ++serial.current }, last ?? before]);
      halt(`Finished: ${outcomes.map(({ standing }) => standing.title).join(', ')}.`);
    },
    stop() {
      halt('Stopped.');
      compiler.interrupt();
    },
  };
}
