import { render } from 'preact';
import { type Run, Viewer } from './viewer/viewer.tsx';

const run: Run = JSON.parse(document.getElementById('result')?.textContent ?? '');
document.title = `${run.result.verdict}: ${run.result.scenario} on ${run.result.device}`;
render(
  <main class="report">
    <Viewer runs={[run]} />
  </main>,
  document.body,
);
