import type { JSX } from 'preact';
import type { PageLesson } from '../../src/cli/playground/protocol.ts';

export function LessonText({ lesson, device }: { lesson: PageLesson; device?: string }): JSX.Element {
  return (
    <details class="card lesson" open>
      <summary>{lesson.title}</summary>
      <Paragraphs text={lesson.explanation} />
      <div class="notice">
        <b>Predict, then run.</b>
        <Paragraphs text={lesson.question} />
      </div>
      {device && device !== lesson.goal.device && (
        <p class="quiet">
          This lesson is written for {lesson.goal.device}, and you have chosen {device}.
        </p>
      )}
      <details>
        <summary>Show the answer</summary>
        <Paragraphs text={lesson.answer} />
      </details>
    </details>
  );
}

/** Of Markdown, only paragraphs and code mean anything. The rest stays text. */
function Paragraphs({ text }: { text: string }): JSX.Element {
  const inline = (paragraph: string): JSX.Element => (
    <p>{paragraph.split('`').map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</p>
  );
  const blocks = text.split(/^```.*$\n?/m);
  return (
    <>{blocks.map((block, index) => (index % 2 === 1 ? <pre>{block}</pre> : block.split(/\n\s*\n/).map(inline)))}</>
  );
}
