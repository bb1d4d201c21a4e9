import { describe, expect, test } from 'vitest';
import { rules } from '../rules/index.js';
import { checkRule } from './support/rule.js';

describe.each(rules)('the documented examples of $id', ({ id, examples }) => {
  test('are reported', () => {
    expect(checkRule(id, examples.reported, examples).findings).not.toEqual([]);
  });

  test('are accepted', () => {
    expect(checkRule(id, examples.accepted, examples).findings).toEqual([]);
  });
});
