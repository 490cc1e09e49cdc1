import type { BlockView } from '../../sim/index.ts';
import type { Panel } from '../../support/panel.ts';
import { counted, withSeparators } from '../../support/text.ts';
import type { PipelineLog } from './log.ts';

const MOST_ROWS = 24;

/** What each of a block's mbarriers has and lacks in its open phase. */
export function mbarrierPanel(log: PipelineLog, block: BlockView): Panel | undefined {
  const records = log.barriersIn(block).sort((a, b) => a.init.address - b.init.address);
  if (records.length === 0) return undefined;
  const hidden = records.length > MOST_ROWS ? ` ${counted(records.length - MOST_ROWS, 'more barrier')} not shown.` : '';
  return {
    title: 'mbarriers',
    summary: `In ${block.describe()}. A phase ends when it has all its arrivals and bytes.${hidden}`,
    columns: ['Barrier', 'Phase', 'Parity', 'Arrivals', 'Bytes'],
    rows: records.slice(0, MOST_ROWS).map((record) => {
      const { init, phase, state } = record;
      const arrived = record.total('arrivals');
      const bytes = [record.total('completedBytes'), record.total('expectedBytes')];
      return [
        log.nameOf(init),
        String(phase),
        String(state.parity),
        `${arrived} of ${arrived + state.pending}`,
        bytes.some(Boolean) ? bytes.map((count) => withSeparators(count)).join(' of ') : '',
      ];
    }),
  };
}
