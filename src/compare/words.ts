/** Words that two wordings of one statement need not share. */
export const FILLER = `
  a an the this that these those it its they them their we our us you your i my there here which who what
  is are was were be been being am has have had do does did will would shall should must need needs needed require requires
  required always all any every each both also just already still currently directly explicitly properly correctly
  consistently throughout please ensure make sure use uses used using usage via with by of to in into on onto at as for
  from per and or but so then than when if since because e.g i.e etc like such note important rule pattern project
  der die das den dem ein eine einen und oder ist sind wird werden mit von zu im für auf bei immer
  el la los las un una unos y o es son de del en con por para que se siempre
  le les une et ou est sont du des dans avec pour sur toujours
  os um uma é são da das dos na nas nos em com sempre il lo gli di è
  и или в во на с со по для из к у о от это всегда
  的 了 是 为 為 在 和 与 與 或 及 把 将 將 都 也 要 需 需要 必须 必須 务必 应 应该 始终 所有 使用 用 采用 进行 通过 时 時 中 请
  必ず 常に 全て 利用 반드시 항상 모든 사용 및 을 를 이 가 은 는 의 에 에서 로 으로 와 과`;

/** Each denies the rest of its clause. */
export const NEGATIONS = `
  not no never don't doesn't didn't isn't aren't wasn't won't can't cannot mustn't shouldn't avoid without instead rather
  nor neither non nicht nie niemals kein keine keinen ohne nunca sin jamás não sem pas jamais sans mai senza не нет никогда без нельзя`;

/** Each denies the whole of its clause. */
export const BANS =
  'forbidden prohibited banned disallowed discouraged verboten prohibido proibido interdit запрещено запрещён';

/** Chinese puts these at the start of a word, and they deny the rest of the clause. */
export const NEGATING_STARTS = '禁止 严禁 嚴禁 避免 切勿 请勿 不要 不得 不能 不可 不 勿 无 無 没 沒 非';

/** Japanese and Korean put these in or after a word, and they deny the whole clause. */
export const NEGATING_ENDINGS = 'ない なし ません 不可 禁止 않 없 금지 마세요 말것';

/** Marks that stand for "do not" at the start of an entry. */
export const CROSSES = '❌ ✗ ✘ 🚫 ⛔';

/** Each group is read as its first word. */
export const SYNONYMS = `
  edit modify change alter, delete remove, run execute, create add, check verify, keep preserve, prefer favor favour,
  put place live located, reply respond, write written, manual manually hand, directory folder dir, database db, config configuration configure,
  doc documentation document, repo repository, env environment, var variable, dependency dep, char character,
  max maximum, min minimum, minute mins, second sec secs, auth authentication, app application, param parameter, arg argument,
  spec specification, prod production, dev development, postgres postgresql, 修改 更改 改动, 后 之后, 前 之前`;

/** Two notes that each have another word of one group say different things, however alike the rest is. */
export const CONTRASTS = `
  before after, max min, least most, enable disable, allow deny, include exclude, true false, create delete, read write,
  sync async, public private, input output, request response, stdout stderr, frontend backend, client server, unit integration e2e,
  dev staging prod, local remote, light dark, 前 后 後`;

/** A heading made of these says nothing about when or where the notes below it hold. */
export const GENERAL_HEADINGS = `
  memory agent project claude instructions notes rules conventions guidelines standards style code coding general overview
  key core important critical essential common quick reference facts context knowledge learnings lessons learned gotchas
  pitfalls tips practices best principles decisions preferences user feedback workflow setup tooling tools commands stack tech
  architecture structure environment configuration settings testing git how apply`;

/** What an entry opens with when it needs the one before it. */
export const BACK_REFERENCES =
  'why how reason because this that these those it they otherwise except unless but however also then so instead e.g example';

/** What makes a sentence an order. */
export const ORDERS = `
  always, must, use, uses, prefer, never, do not, don't, immer, nie, niemals, siempre, nunca, sempre, toujours, jamais,
  usa, verwende, nutze, utilise, utilisez, используй, всегда, никогда,
  必须, 使用, 禁止, 不要, 不需要, 严禁, 必ず, 使う, 반드시, 항상, 사용, 금지`;
