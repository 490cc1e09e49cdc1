/** Runs code again and again, until it has been given every sequence of answers to the choices that it asks for. */
export class Choices {
  private readonly answers: { chosen: number; readonly options: number }[] = [];
  private asked = 0;

  forEachSequence(body: () => void): void {
    const { answers } = this;
    answers.length = 0;
    do {
      this.asked = 0;
      body();
      while (answers.length > 0 && ++answers[answers.length - 1].chosen === answers[answers.length - 1].options)
        answers.pop();
    } while (answers.length > 0);
  }

  /** A number below `options`. */
  choose(options: number): number {
    this.answers[this.asked] ??= { chosen: 0, options };
    return this.answers[this.asked++].chosen;
  }
}
