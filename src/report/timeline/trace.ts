import type { RecordedResult } from '../../runner/result.ts';
import { jsonLine } from '../json.ts';
import { describeGroup, lineAt, momentsByWarp, placeOf } from './columns.ts';
import { describeOmission } from './text.ts';

/** Chrome's trace events. A block is a process, a warp is a thread, and an instruction lasts a microsecond. */
export function formatTrace(result: RecordedResult): string {
  const { recording, findings, scenario, device, verdict } = result;
  const blocks = new Map<string, number>();
  const threads = recording.warps.map(({ kernel, launch, block }, index) => {
    const name = `${kernel}, launch ${launch}, ${block}`;
    blocks.set(name, blocks.get(name) ?? blocks.size + 1);
    // Perfetto gives each process a main thread with the same number, and looks threads up by their numbers alone.
    return { pid: blocks.get(name) as number, tid: recording.warps.length + index + 1 };
  });
  const last = recording.moments.at(-1);
  const end = last ? last.time + last.instructions : 0;
  const traceEvents = [
    ...[...blocks].map(([name, pid]) => ({ ph: 'M', name: 'process_name', pid, args: { name } })),
    ...momentsByWarp(recording).flatMap((indices, warp) => {
      const name = `warp ${recording.warps[warp].index}`;
      const events = [{ ph: 'M', name: 'thread_name', args: { name } }, ...warpEvents(result, indices, name)];
      return events.map((event) => ({ ...event, ...threads[warp] }));
    }),
    ...findings.map(({ kind, severity, message }, index) => {
      const moment = recording.moments[recording.findingMoments[index] ?? -1];
      const where = moment ? { ts: moment.time, ...threads[moment.warp] } : { ts: end, ...threads[0] };
      return { ph: 'i', s: 'g', cat: 'finding', name: `${severity}: ${kind}`, ...where, args: { message } };
    }),
  ];
  const omitted = recording.omitted > 0 ? describeOmission(recording) : undefined;
  return jsonLine({ traceEvents, otherData: { scenario, device, verdict, omitted } });
}

function warpEvents({ recording, sources }: RecordedResult, indices: readonly number[], warp: string): object[] {
  return indices.flatMap((index, order) => {
    const { time, instructions, division, sync } = recording.moments[index];
    const groups = recording.divisions[division];
    const place = placeOf(recording, groups[0].site);
    const name = `${place.line}: ${lineAt(sources, place).trim() || place.file}`;
    const args = { file: place.file, lanes: groups.map((group) => describeGroup(recording, group, place)).join('; ') };
    const counter = (ts: number, lanes: number): object => ({ ph: 'C', name: `${warp} running`, ts, args: { lanes } });
    const end = time + instructions;
    const next = recording.moments[indices[order + 1]];
    const pause = next?.skipped ? 'left out' : sync === 'barrier' ? 'waiting in the barrier' : undefined;
    return [
      { ph: 'X', cat: 'line', name, ts: time, dur: instructions, args },
      counter(time, groups[0].lanes.length),
      ...(indices[order + 1] === index + 1 ? [] : [counter(end, 0)]),
      ...(pause && next?.time > end ? [{ ph: 'X', cat: 'pause', name: pause, ts: end, dur: next.time - end }] : []),
    ];
  });
}
