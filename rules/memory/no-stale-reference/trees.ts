/** A line of a drawn tree that has others below it. */
export interface Branch {
  /** Its first word, as in `src/` or `api/routes`. */
  readonly word: string;
  /** Where that word starts in the document. */
  readonly start: number;
  readonly above: Branch | undefined;
}

const DRAWS_TREE = /[├└]─|^\s{0,40}[|`+]-- /m;
/** A line that opens with a file or a folder, and has at most a remark after it. After `./` it would be a command. */
const LISTS_PATH = /^[ \t]*(?!\.\/)[\w.[\]()@/-]+(?:\/|\.[a-z]{1,5})(?:$|\r| {2}|\t| (?:[#\-—–←→(]|\/\/))/;
/** The drawing at the start of a line, and the word that it leads to. */
const LINE = /^([^\S\n]*(?:[\u2500-\u257F|`+>-]+[^\S\n]*){0,30})(\S*)/gm;

/** A tree is drawn with lines, or only by indenting. */
export function isTree(block: string): boolean {
  if (DRAWS_TREE.test(block)) return true;
  const lines = block.match(/^[ \t]*(?!```|~~~)\S.*/gm) ?? [];
  const listed = lines.filter((line) => LISTS_PATH.test(line)).length;
  return listed > 2 && 2 * listed > lines.length;
}

/** For the first word of each line, by where it starts, the line that it is drawn under. */
export function branchesIn(block: string, offset: number): Map<number, Branch | undefined> {
  const branches = new Map<number, Branch | undefined>();
  const open: (Branch & { readonly column: number })[] = [];
  for (const { 0: line, 1: drawing = '', 2: word = '', index } of block.matchAll(LINE)) {
    if (!word || /```|~~~/.test(line)) continue;
    while ((open.at(-1)?.column ?? -1) >= drawing.length) open.pop();
    const [start, above] = [offset + index + drawing.length, open.at(-1)];
    branches.set(start, above);
    open.push({ word, start, above, column: drawing.length });
  }
  return branches;
}
