import type { Comparison, SetName } from './cases.ts';

const SIDE = 440;
const MARGIN = { left: 70, top: 20, right: 20, bottom: 50 };
/** Both axes run between these powers of ten. */
const DECADES = [3.5, 6];

interface Series {
  readonly label: string;
  readonly set: SetName;
  readonly prefix: string;
  readonly mark: string;
}

const SERIES: readonly Series[] = [
  { label: 'reference, micro', set: 'reference', prefix: 'micro-', mark: '<circle r="3" fill="#777"/>' },
  { label: 'reference, applications', set: 'reference', prefix: 'app-', mark: '<circle r="4" fill="#0072b2"/>' },
  {
    label: 'tuning, applications',
    set: 'tuning',
    prefix: 'app-',
    mark: '<circle r="3.5" fill="none" stroke="#009e73" stroke-width="1.5"/>',
  },
  {
    label: 'held out, applications',
    set: 'held-out',
    prefix: 'app-',
    mark: '<path d="M0-5 5 0 0 5-5 0z" fill="#d55e00"/>',
  },
];

const along = (cycles: number): number => (SIDE * (Math.log10(cycles) - DECADES[0])) / (DECADES[1] - DECADES[0]);
const at = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
const point = (measured: number, predicted: number): string => at(along(measured), SIDE - along(predicted));

/** Where the prediction is `ratio` times the measurement. */
function diagonal(ratio: number, style: string): string {
  const [low, high] = DECADES.map((decade) => 10 ** decade);
  const [from, to] = [Math.max(low, low / ratio), Math.min(high, high / ratio)];
  return `<path d="M${point(from, from * ratio)}L${point(to, to * ratio)}" ${style}/>`;
}

function tick(cycles: number): string[] {
  const [x, y] = [along(cycles).toFixed(1), (SIDE - along(cycles)).toFixed(1)];
  const label = cycles.toLocaleString('en-US');
  return [
    `<path d="M${x} 0V${SIDE}M0 ${y}H${SIDE}" stroke="#e4e4e4"/>`,
    `<text x="${x}" y="${SIDE + 18}" text-anchor="${cycles === 1e6 ? 'end' : 'middle'}">${label}</text>`,
    `<text x="-6" y="${y}" dy="4" text-anchor="end">${label}</text>`,
  ];
}

function seriesOf({ label, set, prefix, mark }: Series, row: number, comparisons: readonly Comparison[]): string[] {
  const own = comparisons.filter((one) => one.set === set && one.name.startsWith(prefix));
  return [
    ...own.map(
      ({ name, measured, predicted }) =>
        `<g transform="translate(${point(measured.cycles, predicted.cycles)})"><title>${name}</title>${mark}</g>`,
    ),
    `<g transform="translate(${at(16, 18 + 18 * row)})">${mark}<text x="12" y="4">${label}</text></g>`,
  ];
}

/** Predicted against measured cycles, as SVG. */
export function plot(comparisons: readonly Comparison[]): string {
  const [width, height] = [MARGIN.left + SIDE + MARGIN.right, MARGIN.top + SIDE + MARGIN.bottom];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="12">`,
    '<title>Predicted against measured cycles on an H100</title>',
    `<rect width="${width}" height="${height}" fill="white"/>`,
    `<g transform="translate(${MARGIN.left} ${MARGIN.top})">`,
    ...[1e4, 1e5, 1e6].flatMap(tick),
    `<rect width="${SIDE}" height="${SIDE}" fill="none" stroke="#777"/>`,
    diagonal(1, 'stroke="#333"'),
    ...[0.8, 1.2].map((ratio) => diagonal(ratio, 'stroke="#777" stroke-dasharray="5 4"')),
    ...[0.5, 2].map((ratio) => diagonal(ratio, 'stroke="#777" stroke-dasharray="1 4"')),
    ...SERIES.flatMap((series, row) => seriesOf(series, row, comparisons)),
    `<text x="${SIDE - 8}" y="${SIDE - 10}" text-anchor="end">dashed: 20% off; dotted: a factor of two</text>`,
    `<text x="${SIDE / 2}" y="${SIDE + 40}" text-anchor="middle">Cycles measured on an H100</text>`,
    `<text transform="translate(-56 ${SIDE / 2}) rotate(-90)" text-anchor="middle">Cycles predicted</text>`,
    '</g></svg>\n',
  ].join('\n');
}
