import { render } from 'preact';
import type { RecordedResult } from '../src/runner/result.ts';
import { Viewer } from './viewer/viewer.tsx';

const result: RecordedResult = JSON.parse(document.getElementById('result')?.textContent ?? '');
document.title = `${result.verdict}: ${result.scenario} on ${result.device}`;
render(
  <main class="report">
    <Viewer result={result} />
  </main>,
  document.body,
);
