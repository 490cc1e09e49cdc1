// The simulator's advice is written for the command line. This rewords what the page has no way to follow.
import type { RecordedResult } from '../../../src/runner/result.ts';
import type { Problem } from '../problem.ts';

const ELSEWHERE = 'Download the files, and run them with Lanewise on the command line.';

/** The first pattern that a message and its hint match gives the new hint. */
const HINTS: readonly (readonly [RegExp, string])[] = [
  [/--max-steps/, 'The playground stops a run there. If it is only long, make the input smaller.'],
  [/with exceptions disabled|throws an exception/, `The playground cannot run C++ exceptions. ${ELSEWHERE}`],
  [
    /'(std::)?(cin|[io]?(f|string)stream|basic_\w*stream<.*|thread|mutex|lock_guard|condition_variable|future)'/,
    `Of C++'s streams and threads, the playground has only cout and cerr. ${ELSEWHERE}`,
  ],
  [/CUDA_HOME/, `The playground does not have NVIDIA's own headers. ${ELSEWHERE}`],
  [
    /program makes its own launches/,
    'To run a `main` on the host, rename its file to end in .cu. To run it on the device, add `launch: { kernel: main, grid: 1, block: 1 }`.',
  ],
  [/--device mi250/, 'That is AMD assembly. Choose mi250 or rx7900 under Device.'],
  [/--device/, 'Choose the device under Device.'],
  [/--allow-dir/, 'Give the file under `files` in the scenario.'],
  [/`lanewise init /, 'It needs at least `program: FILE`.'],
  [/give it to `lanewise run`/, 'A template kernel must be instantiated.'],
  [
    /Lanewise does not have\b.*name that file too/s,
    'If another file defines it, list that under `program`. The playground has less of the C++ library than the command line.',
  ],
  [/(^|[\s`])--[a-z]{2}|`lanewise |LANEWISE_[A-Z]|`run`/, `The playground cannot go further. ${ELSEWHERE}`],
];

function hintFor(message: string, hint = ''): string | undefined {
  const reworded = HINTS.find(([pattern], index) =>
    pattern.test(index === HINTS.length - 1 ? hint : `${message} ${hint}`),
  );
  return reworded?.[1] ?? (hint.replace(/\bdocs\/([\w-]+\.md)/g, "Lanewise's docs/$1") || undefined);
}

const reworded = (text: string): string =>
  text.replace('`lanewise fuzz` gives a reproducer', '"Hunt for a failure" finds one');

/** In CUDA and HIP clang lets `throw` pass, and it is the linker that misses the thrown type's description. */
const THROWS = /^host\._ZTI\w+ is not defined$|^the host calls __cxa_(allocate_exception|throw)\b/;

export function problemForPage(problem: Problem): Problem {
  const message = THROWS.test(problem.message) ? 'the program throws an exception, or uses typeid' : problem.message;
  return { ...problem, message, hint: hintFor(message, problem.hint) };
}

export function resultForPage(result: RecordedResult): RecordedResult {
  const findings = result.findings.map((finding) => ({
    ...finding,
    notes: finding.notes.map((note) => ({ ...note, text: reworded(note.text) })),
    hint: hintFor(finding.message, finding.hint && reworded(finding.hint)),
  }));
  return { ...result, findings };
}
