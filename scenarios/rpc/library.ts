import { cast, kernel, threadIdx } from 'lanewise/device';
import { fclose, fgets, fopen, free, malloc, printf } from 'lanewise/rpc';

const LONGEST_LINE = 80;

/** Each thread reads its own line of a file into a block from the heap, and prints it. */
export const greet = kernel(() => {
  const line = cast<Ptr<u8>>(malloc(LONGEST_LINE));
  const file = fopen('names.txt', 'r');
  for (let i: u32 = 0; i <= threadIdx.x; i++) fgets(line, LONGEST_LINE, file);
  fclose(file);
  printf('thread %u greets %s', threadIdx.x, line);
  free(line);
});
