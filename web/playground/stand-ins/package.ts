import { join } from 'pathe';

/** Where the browser's clang sees the package's files. */
export const packageFile = (path: string): string => join('/lanewise', path);
