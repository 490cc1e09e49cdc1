import { HOST_PREFIX } from '../isa/program.ts';

const NAMES = ['printf', 'vprintf', 'fprintf', 'vfprintf', 'puts', 'fputs', 'putchar', 'fputc', 'fwrite', 'fflush'];
const SYMBOLS = new Set([...NAMES, '__lanewise_long_sleep'].flatMap((name) => [name, HOST_PREFIX + name]));

/** Whether a function of the C library, on the device or the host, only writes output or sleeps. A hang proof steps over these. */
export const isOutputFunction = (symbol: string): boolean => SYMBOLS.has(symbol);
