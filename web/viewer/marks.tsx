import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LaneState } from '../../src/runner/recording/recording.ts';

export const STATE_NAMES: Readonly<Record<LaneState, string>> = {
  running: 'running',
  parked: 'parked',
  barrier: 'in a barrier',
  lanes: 'in a lane operation',
};

/** Each way of waiting has a texture as well as a colour. Running lanes are solid. */
export function Textures(): JSX.Element {
  return (
    <svg class="textures" aria-hidden="true">
      <pattern id="parked" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width="2" height="5" />
      </pattern>
      <pattern id="barrier" width="4" height="4" patternUnits="userSpaceOnUse">
        <rect width="2" height="4" />
      </pattern>
      <pattern id="lanes" width="4" height="4" patternUnits="userSpaceOnUse">
        <circle cx="2" cy="2" r="1.3" />
      </pattern>
    </svg>
  );
}

export function Swatch({ state }: { state: LaneState | 'exited' }): JSX.Element {
  return (
    <svg class="swatch" aria-hidden="true">
      <rect class={state} width="100%" height="100%" />
    </svg>
  );
}

/** Gives the width of the element that takes the reference. */
export function useWidth(): [{ current: HTMLDivElement | null }, number] {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measured = element.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setWidth(measured.clientWidth));
    observer.observe(measured);
    setWidth(measured.clientWidth);
    return () => observer.disconnect();
  }, []);
  return [element, width];
}

/** The size of the page's text as a multiple of the usual, so that drawings grow with it. */
export const textScale = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 14;
