import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { printable } from '../../src/report/terminal.ts';
import { sourceOf } from '../../src/report/text.ts';
import { baseName, placeOf } from '../../src/report/timeline/columns.ts';
import { Card } from './card.tsx';
import type { Cursor } from './cursor.ts';
import { STATE_NAMES, Swatch } from './marks.tsx';

/** Of a longer file, only this many lines on either side of the cursor are shown. */
const REACH = 300;

/** The file that the cursor is in, with each group of lanes beside its line. */
export function Source({ cursor }: { cursor: Cursor }): JSX.Element {
  const { sources } = cursor.result;
  const { recording, place, column, inRuntime } = cursor;
  const lines = useMemo(
    () =>
      sourceOf(sources, place)
        ?.trimEnd()
        .split(/\r\n?|\n/),
    [place.file],
  );
  const listing = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = listing.current;
    const line = box?.querySelector<HTMLElement>('[aria-current=true]');
    // `scrollIntoView` would move the page as well.
    if (box && line) box.scrollTop = line.offsetTop - (box.clientHeight - line.clientHeight) / 2;
  }, [place.file, place.line]);

  const groups = column.groups
    .map((group) => ({ ...group, at: placeOf(recording, group.site, inRuntime) }))
    .filter(({ at }) => at.file === place.file);
  const first = Math.max(1, place.line - REACH);
  return (
    <Card title={`Source: ${baseName(place.file)}`} class="source">
      {!lines && <p class="quiet">This is line {place.line}. The file's text is not at hand.</p>}
      <div class="listing scrolls" ref={listing}>
        {lines?.slice(first - 1, place.line + REACH).map((text, offset) => (
          <div class="line" aria-current={first + offset === place.line}>
            <span class="number">{first + offset}</span>
            <div class="text">
              <code>{printable(text)}</code>
              <div class="tags">
                {groups
                  .filter(({ at }) => at.line === first + offset)
                  .map(({ state, who }) => (
                    <div>
                      <Swatch state={state} /> {who} {STATE_NAMES[state]}
                    </div>
                  ))}
              </div>
            </div>
          </div>
        ))}
      </div>
    </Card>
  );
}
