export default {
  /** The name of a log or an archive. */
  log: `
archive, archived, changelog, change log, session log, work log, worklog, review log, findings log, progress log,
activity log, run log, commit log, dev log, devlog, daily log, task log, session history, review history,
audit history, pr history, task history, work history, release history, change history, run history, version history,
past reviews, previous reviews, recent reviews, recent audits, previous sessions, past sessions, recent sessions,
recent context, issues fixed, bugs fixed`,

  /** The name of a list of finished work. */
  workDone: `
recent changes, recent work, recent fixes, recent improvements, recent updates, recent activity,
recent session work, latest changes, latest work, changes made, key changes, test updates, work done, work completed,
what was done, what we did, what was implemented, what was built, completed work, completed tasks,
completed features, completed phases, completed stories, completed epics, completed releases, completed reviews,
files modified, files changed, files created, files touched, files reviewed, files added, files updated,
modified files, changed files, fixes applied, applied fixes, fixed since, session summary`,

  /** Something that takes place once and is written up. */
  occasion: `
review, reviews, re-review, audit, audits, scan, session, run, findings, report, results, retrospective, postmortem,
post-mortem, investigation, handoff, handover, verdict`,

  /** A unit of work, when a number follows. */
  workItem: `
pr, prs, mr, issue, issues, ticket, task, tasks, story, stories, epic, sprint, phase, iteration, iter, round, batch,
wave, milestone`,

  /** Says that work is over. */
  finished: `done, complete, completed, finished, merged, shipped, approved, closed`,

  /** In a heading, hints at a log. Most of these name lasting things too. */
  history: `history, log`,

  /** In a heading, says that the notes below were written to be kept. */
  lasting: `
pattern, patterns, lesson, lessons, learnings, learned, gotcha, gotchas, pitfalls, rule, rules, convention,
conventions, decision, decisions, checklist, template, format, workflow, process, guidelines, how to, durable,
reference, spec, architecture`,

  /** As a heading or a label, names the work at hand. */
  underWay: `
current task, current tasks, current work, current focus, current session, current step, current sprint,
current phase, current milestone, current branch, active branch, working branch, active task,
active tasks, active work, in progress, in-progress, work in progress, wip,
currently working on, working on, next session, for next session, this session, session goal, where we left off,
where i left off, resume here, resume point, resume tasks,
commits on the branch, commits on this branch`,

  /** As a heading or a label, names work that is still to come. */
  nextSteps: `
next step, next steps, next actions, next up, up next, next task, next tasks, remaining work, remaining tasks,
pending work, pending tasks, still to do, left to do`,

  /** Ends the name of a report on how far work has come. Most of these have a lasting sense too. */
  status: `
status, progress, project state, current state, backlog state, roadmap state, roadmap snapshot, session notes, latest run,
last run, last session`,

  /** Opens a note about what the writer is doing just now. */
  atWork: `
currently working, now working on, working on the, working on ticket, investigating why, in the middle of fixing,
halfway through, midway through, almost done with, left off at, we left off, i left off, still need to, today i,
today we, today's goal, plan for today, right now i, right now we, so far i, just finished, just pushed, i just,
waiting for the user, this session i, this session we, in this session i, in this session we, next i will, next i'll`,

  /** The passing state of a branch or a pull request. */
  unmerged: `
not yet merged, not merged, not yet pushed, not pushed, not yet committed, not committed, awaiting merge,
awaiting commit, awaiting review, pending merge, ready to merge, ready for review`,

  /** Opens a line of a list of changes. */
  changed: `
added, updated, created, removed, deleted, fixed, implemented, migrated, refactored, renamed, moved, replaced,
extracted, simplified, changed, modified, configured, converted, upgraded, bumped, wrote, rewrote, merged, completed,
introduced, inserted, reviewed, applied`,

  /** What a test run counts. */
  tests: `test, tests, specs`,

  /** How a test run ended. */
  passing: `pass, passed, passing, green, failing`,

  /** Beside a count of tests, makes it the size of the suite. */
  total: `total, baseline, suite, suites, test count`,

  /** Beside a percentage, makes it the share of the code that tests run. */
  coverage: `coverage`,

  /** Names a check of finished work. */
  check: `verification, verified, validation, build, ci, lint, typecheck, tsc, eslint, results`,

  /** With one of `touched`, names a list of changes. */
  files: `files, changes, edits`,

  /** What a piece of work did to files or tests. */
  touched: `added, changed, modified, created, updated, touched, edited, fixed, implemented, written, investigated`,

  /** Makes a sentence a rule, a habit or a condition, which holds whenever the case arises. */
  general: `
if, when, whenever, unless, until, always, never, must, should, do not, don't, avoid, ensure, make sure,
usually, often, sometimes, typically, means, expect, expected, require, requires, minimum, at least, before, e.g,
such as`,

  /** Marks a claim as a guess. */
  guess: `
i think, i don't think, i suspect, i guess, i believe, i assume, i reckon, i doubt, i bet, i wonder, i'm guessing,
i am guessing, my guess, best guess, just a guess, hunch, working theory, not sure, not certain, not 100% sure, unsure,
pretty sure, fairly sure, as far as i can tell, afaik, iirc, probably, presumably, supposedly, perhaps, maybe,
is likely, was likely, likely due to, likely because, likely caused by, possibly due to, possibly because,
possibly caused by, might be due to, might be caused by, might be causing, might be because, might be related,
might be the, might be a, it might be, this might be, may be related, may be due to, may be caused by, may be the cause,
could be related, could be the cause, seems to, seem to, seems like, it seems, it appears that`,

  /** As a heading, names a list of guesses. */
  guesses: `theories, guesses, hunches, hypotheses, speculation, unverified assumptions, possible explanations`,

  /** Says that a doubt was looked into. */
  settled: `confirmed, verified, turned out, turns out, actually, in fact, ruled out`,

  /** In a heading or a label, says that what follows is shown, and not claimed. */
  illustration: `
example, examples, template, templates, format, syntax, usage, skeleton, placeholder, placeholders, variable,
variables, token, tokens, naming, prefix, phrases, wording, troubleshooting, symptom, symptoms`,
};
