import type { ComponentChildren, JSX, TargetedEvent } from 'preact';
import { printable } from '../../src/report/terminal.ts';
import { sourceOf } from '../../src/report/text.ts';
import { describePlace } from '../../src/report/timeline/columns.ts';
import type { SourceLocation } from '../../src/support/source.ts';
import type { Cursor } from './cursor.ts';

/** Scrolls no further than it must. */
export function reveal(element: Element | null | undefined): void {
  if (element instanceof HTMLDetailsElement) element.open = true;
  element?.scrollIntoView({ block: 'nearest' });
}

/** Moves the cursor, and brings the card that shows the move into view once it has been drawn. */
export function Link(props: { card: string; onFollow: () => void; children: ComponentChildren }): JSX.Element {
  const follow = ({ currentTarget }: TargetedEvent<HTMLElement>): void => {
    const viewer = currentTarget.closest('.viewer');
    props.onFollow();
    requestAnimationFrame(() => reveal(viewer?.querySelector(props.card)));
  };
  return (
    <button type="button" class="link" onClick={follow}>
      {props.children}
    </button>
  );
}

/** It is only text if the line cannot be shown. */
export function LineLink(props: { place: SourceLocation; cursor?: Cursor; moment: () => number }): JSX.Element | null {
  const { place, cursor, moment } = props;
  if (place.line === 0) return null;
  const text = printable(describePlace(place));
  const lines =
    cursor &&
    sourceOf(cursor.result.sources, place)
      ?.trimEnd()
      .split(/\r\n?|\n/);
  if (!cursor || !lines || place.line > lines.length) return <span class="quiet">({text})</span>;
  return (
    <Link card=".source" onFollow={() => cursor.jump(moment(), place)}>
      {text}
    </Link>
  );
}

/** As in the terminal: the user's own line, and then the runtime's in which it happens. */
export function StackLinks(props: {
  stack: readonly SourceLocation[];
  cursor?: Cursor;
  moment: () => number;
}): JSX.Element {
  const { stack, ...rest } = props;
  const own = stack.find(({ library }) => !library);
  const inner = stack.find(({ library, line }) => library && line > 0);
  return (
    <>
      {own && <LineLink place={own} {...rest} />}
      {inner && (
        <>
          {own ? ', in' : 'In'} the runtime at <LineLink place={inner} {...rest} />
        </>
      )}
    </>
  );
}
