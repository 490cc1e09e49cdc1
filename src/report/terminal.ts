export const WIDTH = 80;

/** Colour only repeats what the words say, so every style may do nothing. */
export type Style = Readonly<Record<'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan', (text: string) => string>>;

export const PLAIN: Style = { bold: String, dim: String, red: String, green: String, yellow: String, cyan: String };

/** Control characters but for tab and line feed, and the marks that reorder text. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out what a terminal would obey, in the form that JSON uses. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** For a name, which must not start a line of its own. */
export function printableName(name: string): string {
  return printable(name).replaceAll('\n', '\\n');
}

/** Breaks text at spaces, keeping its own line breaks. A word that is too long gets a line to itself. */
export function wrap(text: string, indent = '', firstIndent = indent): string[] {
  const lines: string[] = [];
  for (const paragraph of printable(text).split('\n')) {
    const [first, ...words] = paragraph.split(' ');
    let line = (lines.length === 0 ? firstIndent : indent) + first;
    for (const word of words) {
      if (line.length + 1 + word.length <= WIDTH) {
        line += ` ${word}`;
      } else {
        lines.push(line.trimEnd());
        line = indent + word;
      }
    }
    lines.push(line.trimEnd());
  }
  return lines;
}

/** A paragraph that opens with a painted label, as in `hint: ...`. */
export function labelled(label: string, paint: (text: string) => string, text: string, indent = ''): string[] {
  const [first, ...rest] = wrap(text, `${indent}  `, `${indent}${label} `);
  return [indent + paint(label) + first.slice(indent.length + label.length), ...rest];
}

/** Lines with the cells of each column aligned. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}
