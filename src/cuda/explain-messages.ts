import { type AwaitedWord, describeBlocks, type LaunchView, polledBy, type Work } from '../sim/index.ts';
import { capitalize, counted } from '../support/text.ts';

export interface Headline {
  readonly message: string;
  readonly hint: string;
}

type Incidental = NonNullable<Work['incidental']>;

interface BlockedHost {
  readonly kernel: string;
  readonly word: string;
  readonly who: string;
  readonly call: string;
  readonly awaited: string;
}

/** Compilers call the OpenMP runtime by names that the user never wrote. */
export const inCall = (name: string): string => (name.startsWith('__') ? 'at a target construct' : `in ${name}`);

const titleOf = ({ name }: Work): string => (name.startsWith('the ') ? capitalize(name) : name);
const NOT_PROMISED = 'CUDA does not promise that wait, nor that kernels run side by side, but its driver does this.';

export const NOTES = {
  blocked: (who: string, call: string, awaited: Work, incidental?: Incidental) =>
    `${capitalize(who)} waits here, ${inCall(call)}, for ${awaited.name} to end${incidental ? `, because ${incidental.reason}` : ''}.`,
  ended: 'The program has ended without waiting for the device.',
  pending(work: Work, holdUp: Work): string {
    const stream = work.origin.streamKind === 'default' ? '' : `, on ${work.origin.stream}`;
    const isBehindCallback = work.callback && holdUp.callback && work.stream !== holdUp.stream;
    const why = isBehindCallback ? ' The driver runs one host function at a time, on whichever streams.' : '';
    return `${titleOf(work)} was ${work === holdUp ? `launched here${stream}` : `queued here${stream}, and waits for ${holdUp.name} to end`}.${why}`;
  },
  wouldWrite: (work: Work, { waiter, poll }: AwaitedWord) =>
    `${titleOf(work)} may write ${polledBy(waiter, poll)} here.`,
  grid: 'the other blocks of the grid',
};

export const CAUSES = {
  leftGrid: (launch: LaunchView, left: readonly number[]): Headline => ({
    message:
      `${launch.kernelName} hangs: a grid sync waits for all ${counted(launch.blockCount, 'block')}, but ` +
      `${describeBlocks(launch, left)} ${left.length === 1 ? 'has' : 'have'} exited without coming to it.`,
    hint: 'Have every block make the same number of grid syncs, even one that has no work left.',
  }),
  /** @param chain leads from the writer to what holds it up. */
  queued({ waiter, poll }: AwaitedWord, chain: readonly Work[]): Headline {
    const [writer, running] = [chain[0], chain[chain.length - 1]];
    const start = `${waiter.agent.functionName} hangs: it waits on ${polledBy(waiter, poll)}, but ${writer.name}, which writes there, cannot start until ${running.name} has ended`;
    const incidental = chain.find((work) => work.incidental)?.incidental;
    if (incidental)
      return { message: `${start}, because ${incidental.reason}. ${NOT_PROMISED}`, hint: incidental.remedy };
    const event = chain.find((work) => work.event?.action === 'wait')?.event;
    const isSameStream = writer.stream === running.stream;
    const why = isSameStream
      ? `both are on ${writer.origin.stream}`
      : event
        ? `it waits for ${event.name}`
        : 'the default stream and blocking streams take turns';
    return {
      message: `${start}: ${why}.`,
      hint:
        event && !isSameStream
          ? 'Record the event before the kernel that waits, or do not wait for it.'
          : 'Queue the writer first, or put the two on separate non-blocking streams.',
    };
  },
  incidental: (
    { kernel, word, who, call, awaited }: BlockedHost,
    { reason, remedy }: Incidental,
    isShared: boolean,
  ): Headline => ({
    message: `${kernel} hangs: it waits on ${word}, ${isShared ? 'which it shares with the host, ' : ''}while ${who} waits ${inCall(call)} for ${awaited} to end. That is because ${reason}. ${NOT_PROMISED}`,
    hint: `Whatever comes after that call cannot end the kernel's wait. ${remedy}`,
  }),
  sharedWithHost: ({ kernel, word, who, call, awaited }: BlockedHost): Headline => ({
    message: `${kernel} hangs: it waits on ${word}, which it shares with the host, while ${who} waits ${inCall(call)} for ${awaited} to end.`,
    hint: 'Answer the kernel first, or poll with a stream query. Copies on the default stream, and frees, wait too.',
  }),
};
