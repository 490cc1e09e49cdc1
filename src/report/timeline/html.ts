import type { RecordedResult } from '../../runner/result.ts';
import { type Goal, standingOf } from './standing.ts';

/** One file that needs nothing else. The result goes in as data, which the viewer's script only ever shows as text. */
export function formatHtml(
  result: RecordedResult,
  viewer: { readonly script: string; readonly style: string },
  goal?: Goal,
): string {
  const standing = standingOf(result, goal);
  // The playground searches before it calls a lesson fixed. A report has only its one run to go by.
  const caveat = standing.tone === 'good' && !result.passed ? ['`lanewise fuzz` tries the other schedules.'] : [];
  const run = { result, standing: { ...standing, sentences: [...standing.sentences, ...caveat] } };
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>Lanewise</title>
<style>${viewer.style}</style>
</head>
<body>
<noscript>This report needs JavaScript.</noscript>
<script type="application/json" id="result">${JSON.stringify(run).replaceAll('<', '\\u003c')}</script>
<script>${viewer.script}</script>
</body>
</html>
`;
}
