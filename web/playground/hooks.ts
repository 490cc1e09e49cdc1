import { useLayoutEffect } from 'preact/hooks';

/** Listens to the window for as long as the component is shown. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}
