// Words that could be said of any project, in their plain form. Whatever is in none of these lists is taken as
// specific. Measures (short, small, fast) and ways of speaking (concise, terse) are left out: they are real preferences.

/** Grammar, and words that only stress or soften. */
export const FILLERS = `
a an the this that these those it its itself they them their there here i me my we us our ourselves you your yours
yourself one ones own other others another each every all any some such same both either more most less least much many
few fewer lot lots plenty bit little several and or but nor so yet if when whenever where wherever while as than then
because since though although whether what whatever which who how however why of to in into on onto at by for from with
within about around across along among over through throughout toward towards up out off down upon like via against
away back behind forward together no not never always ever often sometimes usually generally typically normally mostly
also too very really quite rather fairly pretty just even still again already enough truly highly extremely especially
absolutely actually basically definitely simply super somewhat fully please ok okay sure etc else otherwise first next
before after during without unless until once ahead early later now today future long-term past possible possibly extra
overall general whole entire full total new old current existing given main big large great-deal high higher highest low
lower top deep real further far twice regularly frequently constantly continuously occasionally periodically
consistently dont cant wont lets`;

/** Verbs that make a sentence wherever they stand. */
export const AUXILIARIES = `
am is are was were be been being do does did done have has had having can cannot could should shall would will must may
might ought need needs needed matters counts prefers likes wants expects values cares appreciates dislikes hates loves
helps pays tends seems exists happens requires deserves depends makes works gets comes goes`;

/** Verbs that name no particular act. */
export const EMPTY_VERBS = `
accept achieve act adapt add address adhere adjust adopt aim allow analyse analyze anticipate apply appreciate approach
arise assess attempt avoid balance bear become begin behave believe beware break bring care cause change check choose
collaborate come communicate complete comply conform consider continue count cover craft create cut deal decide deliver
depend deserve develop dislike employ embrace emphasise emphasize encounter encourage end enhance ensure establish
evaluate examine exercise exist expect explore favor favour feel figure find finish fit fix focus follow forget get give
go grow guard handle happen help hold honor honour ignore implement improve include introduce involve iterate keep know
lead learn leave let leverage live look love maintain make manage match maximise maximize mean meet mind minimise
minimize miss modify move neglect note notice observe occur offer opt organise organize overlook pay perform pick plan
practise prefer prepare prevent prioritise prioritize proceed produce promote provide pursue put reach read recall reduce
reflect remain remember require resolve respect run say see seek seem select set share show solve spend start stay stick
strive suit tackle take tend think tread treat trust try turn understand uphold use utilise utilize value verify want
watch weigh work write`;

/** Nouns that name no particular thing. */
export const EMPTY_NOUNS = `
account action advice amount answer area aspect attention basic basics behavior behaviour benefit case choice code
codebase coding concept concern consequence consideration context convention corner course day decision detail
development direction edge effect effort engineer engineering example expectation experience eye factor fashion form
fundamental goal ground guidance guide guideline habit hand idea idiom impact implementation implication importance
improvement industry information insight instinct instruction item job kind knowledge learning lesson level line list
logic manner matter means mentality methodology mindset moment norm opportunity option order outcome part path pattern
people person perspective philosophy picture piece place point policy potential practice principle priority problem
procedure process product program programming progress project purpose reason recommendation regard reminder repo
repository requirement result room rule scenario sense shape side situation software solution sort spot standard state
step strategy style system task team technique term time tip tool touch trade-off tradeoff use-case user way workflow
world ecosystem community app application developer everyone everybody someone anyone nobody reader stakeholder`;

/** Broad fields of the work, as things. One of them with a word of praise says nothing; several together may. */
export const FIELDS = `
abstraction accessibility algorithm api architecture backend bug class communication compatibility component config
configuration coupling coverage data database debt dependency deployment doc documentation duplication efficiency error
exception failure feature feedback file folder formatting framework frontend function hygiene infrastructure input
interface issue layout library maintenance memory message method module naming optimisation optimization organisation
organization output package performance privacy production query question regression repetition request resource
response risk safety security separation service setting setup speed structure technical technology tooling type ui ux
validation variable version vulnerability control management environment asset customer client script git pr`;

/** Broad fields of the work, as acts. */
export const ACTIVITIES = `
ask automate build comment commit configure debug deploy design document double-check edit explain format log monitor
name optimise optimize refactor release respond reuse review ship simplify streamline structure test update validate`;

/** Praise, blame and care: words that ask for a judgement and give no means of making it. */
export const JUDGEMENTS = `
acceptable accurate adequate appropriate apt attentive awesome awful aware awkward bad beautiful best better brittle
careful careless caution cautious clarity clean clear clever clumsy clutter coherent cohesive competent complex
complexity complicated comprehensible comprehensive confusing confusion conscientious considerate consistency consistent
convoluted correct craftsmanship crucial decent delicate delightful dependable descriptive diligence diligent dirty
disciplined dumb easy effective efficient elegance elegant excellence excellent excessive expressive extensible fine
finicky flexibility flexible fragile friendly good graceful great hacky happy hard hasty haste healthy helpful ideal
idiomatic improper inappropriate inconsistent incorrect inefficient informative insecure intelligent intuitive judgement
judgment judicious legible logical maintainability maintainable manageable meaningful mess messy methodical meticulous
mindful modern modular modularity neat needless nice optimal orderly organised organized paramount perfect perfection
performant pleasant polish poor pragmatic predictable premature proactive productive professional proper prudent quality
readability readable reasonable reckless reliability reliable resilient responsible reusable right rigorous robust safe
sane scalability scalable seamless secure sensible serious simple simplicity sloppy smart smooth solid sound spaghetti
stability stable straightforward stupid subtle sufficient suitable sustainable systematic tasteful terrible testable
thorough thoughtful tidy tricky ugly understandable unnecessary usability usable useful vigilant wary weird well wise
worse worst wrong difficult challenging strange odd silly rush overthink overdo overcomplicate overengineer
over-engineer reinvent wheel shortcut mistake smell anti-pattern antipattern discretion sparingly care vital essential
important key critical`;

/** Words that stand where the particulars should be. */
export const EVASIONS = `
thing stuff something anything everything somehow somewhere various certain relevant necessary applicable accordingly
usual common normal typical established accepted expected intended warranted gotcha pitfall quirk caveat surprise
trouble nuance subtlety oddity`;

/** Plain words that together ask for a judgement. */
export const IDIOMS = `
as needed, if needed, when needed, where needed, as required, when required, where required, make sense, makes sense,
in mind, pay attention, an eye, watch out, look out, plan ahead, think ahead, matters, edge cases, corner cases,
side effects, up to date, technical debt, big picture, cut corners, cutting corners, under control, double-check,
could be improved, room for, needs work, some work, needs improvement, see fit, some issues, some problems, some bugs,
some changes, few issues, few problems, too much, too many, into account, high standard, high standards, the standards,
coding standards, industry standards, the conventions, the guidelines, the rules`;

/** Labels of a field that belongs to the note around it. */
export const FIELD_LABELS = `
why, how, how to apply, reason, rationale, because, impact, effect, effort, risk, status, result, outcome, verdict,
cause, root cause, fix, solution, problem, issue, symptom, pro, pros, con, cons, benefit, benefits, value, severity,
priority, complexity, assessment, answer, decision, before, after, example, expected, actual`;
