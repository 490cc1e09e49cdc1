import * as z from 'zod';
import { bugName, scenarioSchema } from './schema.ts';

/** JSON Schema's patterns have no flag to ignore case. */
const inAnyCase = (word: string): string => word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** The scenario format as a JSON Schema, for editors. Draft 7 is the one that they all know. */
export function scenarioJsonSchema(bugNames: readonly string[]): object {
  const schema = z.toJSONSchema(scenarioSchema, {
    io: 'input',
    target: 'draft-7',
    override: ({ zodSchema, jsonSchema }) => {
      if (zodSchema === bugName) jsonSchema.examples = [...bugNames];
      const words = jsonSchema.examples?.map(String);
      if (words) jsonSchema.pattern = `^(${words.map(inAnyCase).join('|')})$`;
    },
  });
  return { title: 'Lanewise scenario', ...schema };
}
