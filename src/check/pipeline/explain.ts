/*
 * Explains a hang in a pipeline. When one role stops, all the others soon wait too, so most barriers that lanes spin on
 * are symptoms. Each wait gets an account, with a rank for how surely it is the cause, and the best one leads.
 */
import { loopsAround } from '../../isa/analysis/loops.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import { signatureOf } from '../../isa/pipeline.ts';
import { type Explanation, type Hang, instructionAt, isWarp, type Waiter, type WarpView } from '../../sim/index.ts';
import { type Account, clusterAccount, mbarrierAccount, registerAccount, warpgroupAccount } from './hang-messages.ts';
import type { PipelineLog } from './log.ts';

/** Barriers past this many are left to the notes on who waits where. */
const MAX_ACCOUNTS = 3;
/** The loop that a front end puts around a try has no more instructions than this. */
const MAX_RETRY_LOOP = 10;

function tryAround({ position: { call, pc } }: Waiter): InstructionOf<'pipeline'> | undefined {
  const { code } = call.frame.routine;
  const loop = loopsAround(code, pc).at(-1);
  const body = loop && loop.latch - loop.start <= MAX_RETRY_LOOP ? code.slice(loop.start, loop.latch) : [];
  return body.find(
    (one): one is InstructionOf<'pipeline'> => one.kind === 'pipeline' && signatureOf(one).polls === true,
  );
}

function accountOf(log: PipelineLog, waiter: Waiter<WarpView>, all: readonly Waiter<WarpView>[]): Account | undefined {
  if (waiter.reason !== 'spin') return undefined;
  const poll = waiter.polls.find((one) => instructionAt(one).kind === 'mbarrier');
  if (poll) return mbarrierAccount(log, waiter, { block: waiter.agent.block, address: poll.address }, all);
  const instruction = tryAround(waiter);
  if (!instruction) return undefined;
  const [operand] = instruction.args;
  const count = operand ? waiter.position.call.frame.low(operand, 0) : 0;
  if (instruction.operation === 'cluster.wait') return clusterAccount(log, waiter, all);
  return instruction.operation === 'wgmma.wait'
    ? warpgroupAccount(log, waiter, count, all)
    : registerAccount(log, waiter, count);
}

export function explainPipelines(log: PipelineLog, { warpWaiters }: Hang): Explanation | undefined {
  const byBlock = new Map<object, Waiter<WarpView>[]>();
  for (const waiter of warpWaiters) {
    const { cluster } = waiter.agent.block;
    byBlock.set(cluster, [...(byBlock.get(cluster) ?? []), waiter]);
  }
  const accounts = new Map<Waiter, Account>();
  for (const waiters of byBlock.values()) {
    for (const waiter of waiters) {
      const account = accountOf(log, waiter, waiters);
      if (account) accounts.set(waiter, account);
    }
  }
  const ranked = [...accounts.values()].sort((a, b) => a.rank - b.rank);
  const [lead, ...others] = ranked
    .filter(({ key }, i) => ranked.findIndex((other) => other.key === key) === i)
    .slice(0, MAX_ACCOUNTS);
  if (!lead) return undefined;
  // Lanes that spin on something else may be what the whole pipeline waits for.
  const isLastResort =
    lead.isSymptom && warpWaiters.some((waiter) => waiter.reason === 'spin' && !accounts.has(waiter));
  return {
    message: lead.message,
    hint: lead.hint,
    isLastResort,
    history: lead.notes,
    notes: (lead.isCertain ? [] : others).flatMap(({ notes }) => notes),
    waitsFor: (waiter) => (isWarp(waiter.agent) ? accounts.get(waiter)?.awaited : undefined),
  };
}
