/** A character of Chinese, Japanese or Korean. */
export const CJK = /[\u3041-\u30FF\u3400-\u9FFF\uAC00-\uD7AF]/;
const EACH_CJK = new RegExp(CJK, 'g');
/** One of them says about as much as this many letters. */
const LETTERS_EACH = 2.5;

/** How long a text would be in a script with letters. */
export const lengthInLetters = (text: string): number =>
  text.length + (text.match(EACH_CJK)?.length ?? 0) * (LETTERS_EACH - 1);

/** How many characters of a text say as much as some letters. */
export const charactersFor = (letters: number, text: string): number =>
  text ? Math.ceil((letters * text.length) / lengthInLetters(text)) : letters;
