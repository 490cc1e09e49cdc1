import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../src/cli/playground/protocol.ts';
import type { Session } from './link.ts';
import { Simulator } from './simulator/client.ts';
import type { Job, Outcome } from './simulator/messages.ts';

/** How long typing must pause before the program is checked. */
const PAUSE_MILLISECONDS = 400;

/** Lets this page use the local server's clang. */
export const TOKEN = new URLSearchParams(location.search).get('token');

/** There are two, so that errors still show during a long run. */
const [runner, checker] = [new Simulator(), new Simulator()];

export interface Results {
  /** What they came from. */
  readonly session: Session;
  readonly serial: number;
  readonly outcomes: readonly Outcome[];
}

export interface Jobs {
  readonly results?: Results;
  /** The last results before these, if they were of the same lesson. */
  readonly earlier?: Results;
  readonly problem?: Problem;
  readonly status: string;
  readonly isBusy: boolean;
  start(kind: 'run' | 'hunt'): Promise<void>;
  stop(): void;
  /** Stops, and puts the results away. */
  reset(): void;
}

function jobOf(kind: Job['kind'], { workspace, device, second }: Session): Job {
  return { kind, workspace, devices: second ? [device, second] : [device], token: TOKEN };
}

/** Checks the session whenever it changes, and runs it when asked. */
export function useJobs(session: Session): Jobs {
  const [[latest, previous], setHistory] = useState<readonly Results[]>([]);
  const [isShown, setShown] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const [{ status, isBusy }, setActivity] = useState({ status: '', isBusy: false });

  useEffect(() => {
    const timer = setTimeout(async () => {
      const answer = await checker.submit(jobOf('check', session));
      if (answer) setProblem('problem' in answer ? answer.problem : undefined);
    }, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [session]);

  const halt = (text: string): void => {
    runner.stop();
    setActivity({ status: text, isBusy: false });
  };
  return {
    results: isShown ? latest : undefined,
    earlier: isShown && previous?.session.lesson === session.lesson ? previous : undefined,
    problem,
    status,
    isBusy,
    async start(kind) {
      const progress = (text: string): void => setActivity({ status: `${text}…`, isBusy: true });
      progress(kind === 'run' ? 'Running' : 'Hunting');
      const answer = await runner.submit(jobOf(kind, session), progress);
      if (!answer) return;
      if ('problem' in answer) {
        setProblem(answer.problem);
        halt('It could not run: see the error under the editor.');
        return;
      }
      const { outcomes } = answer;
      setProblem(undefined);
      setHistory(([last]) => [{ session, outcomes, serial: (last?.serial ?? 0) + 1 }, last]);
      setShown(true);
      halt(`Finished: ${outcomes.map(({ result }) => `${result.verdict} on ${result.device}`).join(', ')}.`);
    },
    stop: () => halt('Stopped.'),
    reset() {
      halt('');
      setShown(false);
      setProblem(undefined);
    },
  };
}
