/** Puts a Markdown text together from runs of whole lines, so that none runs into the one before it. */
export class Page {
  readonly #eol: string;
  readonly #runs: string[] = [];
  #endsInBullet = false;

  constructor(eol: string) {
    this.#eol = eol;
  }

  /** Adds lines that followed the last ones where they came from. */
  continue(lines: string, endsInBullet: boolean): void {
    this.#runs.push(lines);
    this.#endsInBullet = endsInBullet;
  }

  /** Adds lines after a blank one, or as more of the same list. */
  add(lines: string, startsWithBullet = false, endsInBullet = startsWithBullet): void {
    if (lines === '') return;
    if (this.#runs.length > 0) this.#endLine();
    if (this.#runs.length > 0 && !(this.#endsInBullet && startsWithBullet)) this.#runs.push(this.#eol);
    this.continue(lines, endsInBullet);
  }

  /** The text, with one line end after its last line. */
  finish(): string {
    this.#endLine();
    return this.#runs.join('');
  }

  #endLine(): void {
    const last = this.#runs.pop() ?? '';
    const length = last.trimEnd().length;
    const rest = /^[^\r\n]*(?:\r\n?|\n)/.exec(last.slice(length))?.[0];
    this.#runs.push(rest === undefined ? last + this.#eol : last.slice(0, length) + rest);
  }
}
