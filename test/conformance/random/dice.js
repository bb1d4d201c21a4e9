/** Random choices that depend on the seed alone, so that a recorded answer stays true of its project. */
export function createDice(seed) {
  let state = seed;
  let markCount = 0;
  // Mulberry32.
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const between = (low, high) => low + Math.floor(next() * (high - low + 1));
  return {
    between,
    chance: (probability) => next() < probability,
    /** One of the choices. A function is called, so that only the chosen one plants marks and files. */
    pick(...choices) {
      const choice = choices[between(0, choices.length - 1)];
      return typeof choice === 'function' ? choice() : choice;
    },
    times: (low, high, make) => Array.from({ length: between(low, high) }, (_, index) => make(index)),
    mark: () => `MARK_${(markCount += 1)}`,
  };
}

/** A text as an editor might save it. */
export function saved(dice, text) {
  let result = dice.chance(0.8) ? `${text}\n` : text;
  if (dice.chance(0.2)) result = result.replaceAll('\n', '\r\n');
  else if (dice.chance(0.04)) result = result.replaceAll('\n', () => dice.pick('\n', '\r\n'));
  if (dice.chance(0.03) && !result.includes('$')) return Buffer.from(`\uFEFF${result}`, 'utf16le');
  return dice.chance(0.08) ? `\uFEFF${result}` : result;
}
