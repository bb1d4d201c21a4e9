import { saved } from './dice.js';

/** Blocks in which a comment is, or only seems to be, removed. */
function comment(dice) {
  const inner = dice.mark();
  return dice.pick(
    ...[`<!-- ${inner} -->`, `<!--${inner}-->`, `<!--\n${inner}\n\nmore\n-->`, `  <!-- ${inner} -->`],
    ...[`    <!-- ${inner} -->`, `text <!-- ${inner} --> text`, `- item\n  <!-- ${inner} -->`, `> <!-- ${inner} -->`],
    ...[`\`\`\`\n<!-- ${inner} -->\n\`\`\``, `<div>\n<!-- ${inner} -->\n</div>`, `- <!-- ${inner} -->`],
    () => `<!-- ${inner} --> ${dice.mark()}`,
    () => `<!-- ${inner} --> text <!-- ${dice.mark()} -->`,
    () => (dice.chance(0.3) ? `<!-- ${inner}` : `# Title\n<!-- ${inner} -->`),
  );
}

const frontmatter = (dice) =>
  dice.pick(
    ...[`---\nname: ${dice.mark()}\n---\n`, '---\n---\n', '--- \na: b: c\n---\n\n', '\n---\na: 1\n---\n'],
    ...[`---\na: b --- ${dice.mark()}\n---\n`, '---\n[\n---\n', '---\n'],
  );

const PATHS = [
  ...['paths: src/**', 'paths: "**"', 'paths: **/*.ts', 'paths:\n  - "src/**"', 'paths:\n  - **/*.ts', 'paths: []'],
  ...['paths:', 'globs: src/**', 'paths: ["**", "a"]', 'paths: "**/*"', 'paths: src/*.{ts,js}\ndescription: a: b'],
];

/** `@` stands for the import. */
const IMPORT_PLACES = [
  ...['@', '@', '@', 'See @ for more', 'See @.', 'See @, then', '(see @)', '(@)', '"@"', 'See:@', '@#part', '@。'],
  ...['- @', '1. See @', '- [ ] @', '> @', '## @', '**@**', '*see @*', '[@](x)', '[x](@)', '~~@~~', '\\@', "@'s"],
  ...[
    '`@`',
    '`see @ here`',
    '- `see @ here`',
    '- `@`',
    '```\n@\n```',
    '    @',
    '- a\n  - @',
    '- a\n\n  ```\n  @\n  ```',
  ],
  ...['<!-- @ -->', '<!-- a --> @', 'a <!-- @ -->', '- a <!-- @ -->', '<div>\n@\n</div>', '<b>@</b>', '@<br>'],
  ...['| a | b |\n|---|---|\n| @ | c |', '| a |\n|---|\n|@|', '**Docs**:@', '**Docs:**@', '![see @ ](x)'],
];

/** Instructions. `importPath` plants a file and returns the path to write after the `@`. */
export function randomInstructions(dice, importPath) {
  const anImport = () => dice.pick(...IMPORT_PLACES).replace('@', () => `@${importPath()}`);
  const text = () => `${dice.pick('', '- ', '# ', '> ', '1. ')}${dice.mark()}`;
  const blocks = dice.times(1, 4, () => dice.pick(text, text, () => comment(dice), importPath ? anImport : text));
  const head = dice.chance(0.75)
    ? ''
    : dice.pick(
        () => frontmatter(dice),
        () => `---\n${dice.pick(...PATHS)}\n---\n`,
      );
  return saved(
    dice,
    head +
      blocks
        .map((block) => block + dice.pick('\n', '\n\n', '\n\n'))
        .join('')
        .trimEnd(),
  );
}

/** An index that is short, or close to the limit on lines or on characters. */
export function randomIndex(dice) {
  const count = dice.pick(3, dice.between(196, 206), dice.between(196, 206), dice.between(60, 140));
  const width = count > 3 && count < 196 ? Math.round(25_000 / count) + dice.between(-2, 3) : 0;
  const filler = dice.pick('x', 'x', '漢', '😀', 'é ');
  const lines = Array.from({ length: count }, (_, index) => {
    const line = `- ${index > count - 8 ? dice.mark() : 'note'} `;
    return line + filler.repeat(Math.max(0, (width - line.length - 1) / filler.length));
  });
  dice.times(0, 4, () => {
    const extra = dice.pick('', '## Topic', `\n${comment(dice)}\n`, () => comment(dice));
    lines.splice(dice.pick(0, dice.between(0, count)), 0, extra);
  });
  return saved(dice, (dice.chance(0.3) ? frontmatter(dice) : dice.pick('', '', '\n\n')) + lines.join('\n'));
}
