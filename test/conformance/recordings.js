// The projects whose answers are kept, so that `npm test` needs no client.
import { readFileSync } from 'node:fs';
import { cases } from './cases.js';
import { randomProject } from './random/project.js';

const RECORDED_SEEDS = 400;

/** A function that defines each random project from one seed to another, by name. */
export const seeded = (first, last) =>
  Object.fromEntries(
    Array.from({ length: last - first + 1 }, (_, index) => [
      `seed-${first + index}`,
      () => randomProject(first + index),
    ]),
  );

export const RECORDINGS = [
  {
    title: 'the cases',
    file: new URL('observed/cases.json', import.meta.url),
    projects: Object.fromEntries(Object.entries(cases).map(([name, definition]) => [name, () => definition])),
  },
  {
    title: 'random projects',
    file: new URL('observed/random.json', import.meta.url),
    projects: seeded(1, RECORDED_SEEDS),
  },
];

export const recordedAnswers = ({ file }) => JSON.parse(readFileSync(file, 'utf8'));
