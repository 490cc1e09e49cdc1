export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `toLocaleString` would add the loading of locale data to every start-up. */
export const withSeparators = (value: number): string => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');

/** "1 warp" or "4,000 warps". */
export function counted(count: number, noun: string): string {
  return `${withSeparators(count)} ${noun}${count === 1 ? '' : 's'}`;
}
