export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 warp" or "4,000 warps". */
export function counted(count: number, noun: string): string {
  const digits = String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${digits} ${noun}${count === 1 ? '' : 's'}`;
}
