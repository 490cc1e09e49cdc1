import type { Cursor } from './cursor.ts';

/** The next step in a direction at which lanes split or join on some device, or else the end. */
export function nextChange(cursors: readonly Cursor[], direction: 1 | -1): number {
  const [{ index, slots }] = cursors;
  const changes = (at: number): boolean => cursors.some(({ slots: own }) => own[at]?.splits || own[at]?.joins);
  let at = index + direction;
  while (at >= 0 && at < slots.length && !changes(at)) at += direction;
  return at;
}

/** Left and Right step wherever the focus is in the viewer. The keys that would scroll the page do so only outside the chart's card. */
export function pressKey(event: KeyboardEvent, cursors: readonly Cursor[]): void {
  const target = event.target as Element;
  const cursor = cursors.find(({ leads }) => leads);
  const isTyping = target.matches('select, input:not([type=checkbox], [type=button])');
  if (!cursor || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
  const { index, lane, warp, step, selectLane, selectWarp } = cursor;
  const move = (direction: 1 | -1) => (): void =>
    step(event.shiftKey ? nextChange(cursors, direction) : index + direction);
  const inChart = {
    Home: () => step(0),
    End: () => step(Infinity),
    ArrowUp: () => selectLane(lane - 1),
    ArrowDown: () => selectLane(lane + 1),
    PageUp: () => selectWarp(warp - 1),
    PageDown: () => selectWarp(warp + 1),
  };
  const actions = { ArrowLeft: move(-1), ArrowRight: move(1), ...(target.closest('.timeline') && inChart) };
  const action = new Map(Object.entries(actions)).get(event.key);
  if (!action) return;
  event.preventDefault();
  action();
}
