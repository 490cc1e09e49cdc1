import { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';

export type Path = readonly PropertyKey[];

/** A position in a scenario, by its keys. The line is looked up only when something has to be reported there. */
export class Place {
  constructor(
    private readonly locate: (path: Path) => SourceLocation,
    private readonly path: Path = [],
  ) {}

  get location(): SourceLocation {
    return this.locate(this.path);
  }

  at(...keys: Path): Place {
    return new Place(this.locate, [...this.path, ...keys]);
  }

  error(message: string, hint?: string): InputError {
    return new InputError(message, this.location, hint);
  }
}
