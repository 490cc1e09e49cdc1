import type { LaneState, Recording } from '../../runner/recording/recording.ts';
import type { RecordedResult } from '../../runner/result.ts';
import type { SourceLocation } from '../../support/source.ts';
import { withSeparators } from '../../support/text.ts';
import { PLAIN, printable, printableName, type Style, WIDTH, wrap } from '../terminal.ts';
import { paragraphs } from '../text.ts';
import {
  baseName,
  type Column,
  columnsOf,
  describeFate,
  describeGroup,
  foldRounds,
  lineAt,
  momentsByWarp,
} from './columns.ts';

const MOST_WARPS = 4;
/** Of a longer timeline, half this many from each end. */
const MOST_COLUMNS = 120;
/** A wider warp has two lanes to a character. */
const WIDEST_MASK = 32;

const GLYPHS: Readonly<Record<LaneState, string>> = { running: '#', parked: '.', barrier: 'b', lanes: 's' };
const LEGEND = '# runs   . parked   b in a barrier   s in a lane operation   - exited';

interface Entry extends Column {
  /** What the runtimes say of the warp's lanes afterwards, and did not say before. */
  readonly news: readonly string[];
}

/** Each warp's source lines beside its lanes, with the warps that a finding is about first. */
export function formatTimeline(result: RecordedResult, style: Style = PLAIN): string {
  const { recording } = result;
  const { warps, moments, omitted, lanes } = recording;
  if (moments.length === 0) return `${style.bold('timeline:')} no kernel ran\n`;
  const timelines = momentsByWarp(recording).map((indices) =>
    withNews(recording, foldRounds(columnsOf(recording, indices))),
  );
  const suspects = [
    ...recording.hang.flatMap(({ warp }) => warp ?? []),
    ...recording.findingMoments.flatMap((moment) => (moment === null ? [] : moments[moment].warp)),
  ];
  const alike = new Map<string, number[]>();
  for (const warp of new Set([...suspects, ...warps.keys()])) {
    const key = timelines[warp].map((column) => `${column.key} ${column.fold?.rounds} ${column.news}`).join();
    alike.set(key, [...(alike.get(key) ?? []), warp]);
  }
  const groups = [...alike.values()];
  const sections = groups.slice(0, MOST_WARPS).map(([warp, ...others]) => {
    const { name, kernel, launch } = warps[warp];
    const company = others.length > 0 ? `, and ${withSeparators(others.length)} more like it` : '';
    const heading = `${printableName(kernel)}${launch > 1 ? ` (launch ${launch})` : ''}, ${name}${company}`;
    return [
      ...wrap(heading).map(style.bold),
      ...warpLines(result, timelines[warp], style),
      ...fateLines(recording, warp, timelines[warp].at(-1)?.place),
    ];
  });
  const hidden = groups.slice(MOST_WARPS).flat().length;
  return paragraphs([
    [
      `${style.bold('timeline:')} time runs down, and lane 0 is on the left`,
      `  ${LEGEND}`,
      ...(lanes > WIDEST_MASK ? ['  Each character is two lanes, and + means that only one of them runs.'] : []),
    ],
    ...sections,
    hidden > 0 ? [`Other warps not shown: ${withSeparators(hidden)}. --html has them.`] : [],
    omitted > 0 ? wrap(describeOmission(recording)) : [],
  ]);
}

export function describeOmission({ omitted, moments }: Recording): string {
  const total = withSeparators(omitted + moments.length);
  return `This run is long, so ${withSeparators(omitted)} of its ${total} steps were left out. Its start, its end and the steps around its first findings were kept.`;
}

function withNews({ moments, panels, warps }: Recording, columns: readonly Column[]): Entry[] {
  let known: readonly string[] = [];
  return columns.map((column, index) => {
    const { warp, panels: sample } = moments[column.last];
    const next = columns[index + 1]?.place;
    // Until the line has ended, a runtime may be half-way through a change.
    const goesOn = next?.line === column.place.line && next.file === column.place.file;
    if (sample === undefined || goesOn) return { ...column, news: [] };
    const before = known;
    known = panels[sample].flatMap(({ remarks }) => remarks?.[warps[warp].index] ?? []);
    return { ...column, news: known.filter((remark) => !before.includes(remark)) };
  });
}

function warpLines(result: RecordedResult, columns: readonly Entry[], style: Style): string[] {
  const lines = (part: readonly Entry[]): string[] =>
    part.flatMap((column, index) => columnLines(result, column, part[index - 1], style));
  if (columns.length <= MOST_COLUMNS) return lines(columns);
  const cut = `  ... ${withSeparators(columns.length - MOST_COLUMNS)} lines not shown. --html has them.`;
  return [...lines(columns.slice(0, MOST_COLUMNS / 2)), cut, ...lines(columns.slice(-MOST_COLUMNS / 2))];
}

function columnLines(
  { recording, sources }: RecordedResult,
  column: Entry,
  before: Column | undefined,
  style: Style,
): string[] {
  const { place, groups, fold, skipped, splits, joins, news } = column;
  const mask = maskText(column.states);
  const margin = ' '.repeat(mask.length + 2);
  const gutter = `${String(place.line).padStart(5)} ${fold ? '*' : '|'} `;
  const room = WIDTH - margin.length - gutter.length;
  const source = lineAt(sources, place);
  const code = printable(source).replaceAll('\t', ' ').trim();
  const remark = (text: string): string[] => wrap(text, `${margin}   `, `${margin} `).map(style.cyan);
  const division = groups.map((group) => describeGroup(recording, group, place)).slice(1);
  return [
    ...(skipped ? [`  ... ${withSeparators(skipped)} steps left out`] : []),
    ...(before?.place.file === place.file ? [] : remark(`in ${printableName(baseName(place.file))}`)),
    ...(joins ? remark(`join: ${groups[0].who}`) : []),
    ...(splits ? remark(`split: ${division.join('; ')}`) : []),
    ...(fold?.offset === 0 ? remark(`${withSeparators(fold.rounds)} rounds of the lines marked *`) : []),
    `  ${mask.replace(/[#+]+/g, style.green)}${style.dim(gutter)}${code.length > room ? `${code.slice(0, room - 3)}...` : code}`.trimEnd(),
    ...news.flatMap((text) => wrap(text, '      ', '    ').map(style.yellow)),
  ];
}

function maskText(states: Column['states']): string {
  const glyphs = states.map((state) => (state ? GLYPHS[state] : '-'));
  if (glyphs.length <= WIDEST_MASK) return glyphs.join('');
  return glyphs.join('').replace(/..?/g, ([one, other = one]) => {
    if (one !== other && (one === '#' || other === '#')) return '+';
    return one === '-' ? other : one;
  });
}

function fateLines(recording: Recording, warp: number, from: SourceLocation | undefined): string[] {
  const groups = recording.warps[warp].fate?.map((group) => describeFate(recording, group, from));
  return groups ? wrap(`for ever: ${groups.join('; ')}`, '    ', '  ') : [];
}
