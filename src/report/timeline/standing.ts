import type { Result } from '../../runner/result.ts';
import { counted, withSeparators } from '../../support/text.ts';

/** What a lesson's fix achieves, beyond the verdict `ok`: the bounds that its scenario puts on one device's counts. */
export interface Goal {
  readonly device: string;
  readonly stats: Readonly<Record<string, { readonly min?: number; readonly max?: number }>>;
}

/** How a page sums a run up. Only `good` has a tick. */
export interface Standing {
  readonly tone: 'good' | 'doubtful' | 'bad';
  readonly title: string;
  readonly sentences: readonly string[];
}

/**
 * A lesson's scenario expects its bug, so a student's fix misses that expectation. With a `goal`, the run is held to
 * the fix's instead.
 */
export function standingOf(result: Result, goal?: Goal): Standing {
  const { verdict, expectedVerdict, device, findings, unmet, passed } = result;
  const title = `${verdict} on ${device}`;
  const missed = [...(verdict === expectedVerdict ? [] : [`The scenario expects ${expectedVerdict}.`]), ...unmet];
  if (verdict !== 'ok') return { tone: 'bad', title, sentences: [findings[0].message, ...(goal ? [] : missed)] };
  if (goal && goal.device !== device && Object.keys(goal.stats).length > 0) {
    return {
      tone: 'doubtful',
      title,
      sentences: [`The result is right, but the lesson's counts are for ${goal.device}.`],
    };
  }
  const short = Object.entries(goal?.stats ?? {}).flatMap(([name, { min = -Infinity, max = Infinity }]) => {
    const value = result.stats[name];
    const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    const wanted =
      value > max ? `${withSeparators(max)}${max > 0 ? ' or fewer' : ''}` : `at least ${withSeparators(min)}`;
    return value > max || value < min
      ? `There are ${withSeparators(value)} ${words}, where the fix has ${wanted}.`
      : [];
  });
  if (short.length > 0) return { tone: 'doubtful', title: `right but slow on ${device}`, sentences: short };
  const warnings = findings.length > 0 ? [`See the ${counted(findings.length, 'warning')} under Findings.`] : [];
  if (passed) {
    const elsewhere = goal && goal.device !== device ? [`The lesson's bug may still show on ${goal.device}.`] : [];
    return { tone: 'good', title, sentences: [...elsewhere, ...warnings] };
  }
  // A fix brings counts down, so it excuses none that is too high.
  const left = goal ? unmet.filter((sentence) => sentence.includes('over the maximum')) : missed;
  if (left.length > 0) {
    return { tone: 'doubtful', title: `not as expected on ${device}`, sentences: ['No error was found.', ...left] };
  }
  if (result.suppressed.some(({ finding }) => finding.severity === 'error')) {
    return { tone: 'doubtful', title, sentences: ['An error is suppressed, which does not fix it.'] };
  }
  const sentences = ["This run no longer has the lesson's bug.", ...warnings];
  return { tone: 'good', title: `fixed on ${device}`, sentences };
}
