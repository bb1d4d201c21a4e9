export default {
  /** Just before a name: the code is without it. */
  lacks: `missing, lacks, lack, lacking, not have, doesn't have`,

  /** Just before a name: the code does not make use of it, although it may well be there. */
  leavesOut: `
not use, doesn't use, don't use, not using, not call, doesn't call, never calls, not calling, not set, doesn't set,
not include, doesn't include, not import, doesn't import, not check, doesn't check, not handle, doesn't handle,
not pass, doesn't pass, omits, not export`,

  /** Like `lacks`, but as often a plain description of a case or a design. */
  without: `no, without, has no, have no`,

  /** Just after a name: the project does not have it. */
  isUnbuilt: `
does not exist, doesn't exist, do not exist, don't exist, not implemented, not created, not written,
not yet implemented, not yet created, not yet written, not yet built, not yet added, not yet defined, not yet exist,
not built yet, unimplemented, hasn't been created, not been created, not been written, not been implemented`,

  /** The same, but as often said of a value at run time. */
  isMissing: `missing, absent, not present, not defined`,

  /** Just after a name: the code does not make use of it. */
  isLeftOut: `
not used, not yet used, never used, not called, never called, not applied, not set, not imported, never imported,
not exported, not handled, unhandled, not caught, not checked, not wired, not registered, not passed, not included`,

  /** Just after a package's name: the project does not depend on it. */
  isUninstalled: `
not installed, not yet installed, not a dependency, not in dependencies, not in devdependencies, not in package.json`,

  /** Just before a name: the work of adding it is still to be done. */
  toAdd: `
add, create, implement, introduce, needs, need, should use, should have, should call, should add, must add`,

  /** Marks an item, or the list that it stands in, as a fault. */
  fault: `
bug, bugs, issue, issues, problem, problems, finding, findings, defect, defects, gap, gaps, debt, tech-debt,
vulnerability, vulnerabilities, broken, unsafe, hardcoded, hard-coded, inconsistency, inconsistent, incorrect, leak,
leaks, race condition, missing, concern, concerns, weakness, weaknesses`,

  /** Does so as a label, at the start of an item or in capitals. */
  severity: `
critical, high, medium, low, major, minor, p0, p1, p2, blocker, blocking, non-blocking, warning, warnings`,

  /** Says in so many words that an item is still to be dealt with. */
  open: `to-do, fixme, unresolved, unfixed, still, not yet, remains open, not fixed, not resolved`,

  /** Does so as a label or a heading, and makes what follows a list of work to do. */
  toDo: `
todo, to-do, to do, open, pending, outstanding, remaining, follow-up, follow-ups, next steps, backlog, planned,
remaining work, open items, open issues, roadmap, future work, not implemented, not yet implemented, not yet built, not started`,

  /** Beside the number of an issue or a pull request: it has not been closed or merged. */
  unclosed: `
open, backlog, todo, pending, in progress, in review, awaiting, unmerged, not merged, not yet merged, ready to merge,
blocked by, blocked on, waiting on, waiting for, tracked in, tracked as, tracked by, deferred to, under review`,

  /** May stand between the number and its state. */
  stays: `is, are, remains, still`,

  /** Says that an item was seen to. */
  closed: `
fixed, resolved, done, closed, addressed, completed, corrected, patched, mitigated, verified, no longer, now uses,
now has, was, were, had, previously, originally, false positive, intentional, by design, won't fix, ✅, ✓, ✔`,

  /** Just before such a word: it was not. */
  negation: `not, not yet, never, isn't, not been, not fully`,

  /** Makes a sentence a case that may arise, or a rule. */
  condition: `
if, when, whenever, unless, whether, once, in case, always, check, checks, ensure, verify, watch for, look for, flag,
often, commonly, tend to, tends to, can be, may be, causes, means, e.g`,

  /** Says that something has no tests. */
  untested: `
no test, no tests, no unit test, no unit tests, no test file, no test files, no test coverage, zero tests,
zero test coverage, untested, not tested, missing tests, missing unit tests, lacks tests, without tests`,
};
