// Run it after changing the API's table or cuda-inline.h: npx tsx scripts/generate-api.ts

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { FOLDER, generatedHeaders } from './api/headers.ts';

const files = Object.entries(generatedHeaders()).map(([name, text]) => {
  const file = fileURLToPath(new URL(name, FOLDER));
  writeFileSync(file, text);
  return file;
});
execFileSync(fileURLToPath(new URL('format.sh', import.meta.url)), files, { stdio: 'inherit' });
