// Signs of a status report. Each is common in lasting notes too ("currently supports only JSON"), so it takes several.
// A strong sign weighs 2 and a weak one 1.

export const TIME = {
  strong: `today, yesterday, tomorrow, tonight, so far, right now, for now, as of now, at this point, at the moment,
for the moment, time being, temporarily, soon, shortly, just now, this morning, this afternoon, this task, this pr,
this ticket, this branch, this run, this round, this fix, this test, this time, this session, current session,
minutes ago, moment ago, end of day, eta, these changes, my changes, switch back, back later, the day, this conversation,
 hour ago, discussed above, after this, last run, last test, last attempt, last commit`,
  weak: 'currently, now, still, yet, next, last, later, just, again, earlier, latest, meanwhile, afterwards, then',
};

export const STAGE = {
  strong: `in progress, on hold, halfway, midway, partway, first half, second half, unsaved, uncommitted, unpushed, unfinished,
underway, ongoing, interrupted, not finished, not started, not done, not finish, still going, remaining work, to go,
square one, about to, ready for, to come out, not yet, is done, are done, is left, are left, half done, going through, still busy,
 wip, be done`,
  weak: `done, finished, finish, finishing, started, starting, remaining, remain, remains, left, pending, blocked, stuck, paused,
stopped, draft, waiting, awaiting, ready, half, partially, partly, almost, nearly, rest, continue, continuing, resume,
checkpoint, ended, approved, ruled out, todo, goal, complete, completed, unresolved, outstanding, wired, scaffolded, going,
 cleanup, remember`,
};

export const WORKBENCH = {
  strong: `merge conflicts, not committed, not pushed, not been pushed, not been committed, checked out, needs review, check back,
to reproduce, print statements, debug logging`,
  weak: `branch, push, pushed, pushing, pr, rebase, rebased, stash, stashed, staged, conflict, conflicts, breakpoint, edits,
editing, failures, failing, passing, broken, red, green, localhost, experiment, reproduce, debug, debugging, attempt,
approach, plan, revert, reverted, rerun, scratch, investigate, try, trying, tried, user, review, feedback, approval,
busy, is open, is up, up at, tests, test, commit, committed, build, changes, fix, patch, local, diff, merge, deploy, errors, linter,
spec, specs, commented, logs, script, server, files, installed, listening, discussing, bug`,
};

/** Somebody at work: the first person in a tense of events, or a clause that drops its subject as a diary does. */
export const OWN_WORK =
  /\bi (?:have (?:not |just |already )?\w+(?:ed|en|ne|ot|un|de|ft|nd|et|ut)|was|had|did|can not \w+ yet|[a-z]{2,}[^e]ed|got|left|ran|wrote|found|made|put|set|broke)\b|\b(?:before|while) i\b|\bmy (?:\w+ )?(?:changes?|edits?|fix|patch|branch|experiment|attempt|test|run|work|plan|pr)\b|^we (?:will|decided|were \w+ing|have \w+ed|stopped)\b|\bwhere we\b|^(?:have (?:not )?(?:done|run|got|\w+ed)|got)\b|\bi have an? (?:local|half|partial)|^(?:(?:just|now|still|also) )?(?:was (?:about to|\w+ing)|going through|going to(?! \w+ \w+s\b)|about to|need to(?! be)|got to|gotta|will (?:mark|do|get|go|add|open|ask|send|run|update|start|move)|should be (?:done|ready|finished))/;

/** A weaker voice: a past act with no subject, or something said to be under way. */
export const EVENT =
  /^(?:(?:have|just|partially|already) )?(?:[a-z]{2,}[^e]ed|got|left|ran|wrote|found|made|did|began|sent|built|put|took) (?:the|an?|on|out|up|it|my|while|two|three|most|half|all|pr|\d+|ξ)(?: |$)|^(?:the )?user [a-z]+[^e]ed\b|\b(?:has|have) not been\b|^(?:the|it|user|\d+|two|three|four|five) (?:\S+ ){0,3}(?:(?:is|are) (?:still|going to|ready|not \w+ yet)|still have)\b|\bnothing (?:is|works)\b|\buser (?:wants|asked|needs) (?:this|it|me)\b|\b(?:is|are) (?:still |now |currently )?(?!missing|nothing|something)[a-z]{3,}ing\b|\b(?:had|ended)\b/;

/** "3 of 8" or "3/8". */
export const TALLY =
  /(?<![\w/])[1-9]\d{0,3}(?: of (?:the )?|\/)\d{1,4}\b(?![/.])|\b(?:one|two|three|four|five|six) of (?:the )?(?:two|three|four|five|six|seven|eight|nine|ten)\b/;

/** Marks a note as a rule, a lesson or a plan for the long run, whatever else is in it. */
export const LASTING =
  /\b(?:always|never|because|must|whenever|when|if|every|each|any|while the|by default|by design|should(?! be (?:done|ready|finished))|instead of|means|prefer|prefers|usually|otherwise|year|quarter|20\d\d)\b/;

/** Words in -ing that open a clause without being an act. */
export const NOT_ACTS =
  /^(?:\w*thing|during|string|missing|existing|pending|remaining|according|using|following|including|resulting|allowing|causing|leaving|making|ensuring|\w{1,2}ing)\b(?<!doing)/;

/** A label or a heading made only of these words, with one of each kind, is for the work of the moment. */
export const TITLE = {
  times: `current currently active ongoing immediate next remaining pending outstanding unfinished today todays tomorrow tonight
still now temporary wip left session`,
  work: `task tasks work working goal goals focus step steps action actions plan progress todo todos do objective blocker blockers
debugging investigation items`,
  links: 'my our the s for this to on in up of list things what notes update status',
};
