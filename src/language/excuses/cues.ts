import { remember } from '../../base/memo.js';
import { PhraseList } from '../phrase-list.js';
import de from './de.js';
import en from './en.js';
import es from './es.js';
import fr from './fr.js';
import it from './it.js';
import ja from './ja.js';
import ko from './ko.js';
import pt from './pt.js';
import ru from './ru.js';
import uk from './uk.js';
import zh from './zh.js';

/** The English file says what each kind of cue means. */
type Excuse = keyof typeof en;

const LANGUAGES: readonly Record<Excuse, string>[] = [en, zh, ja, ko, es, pt, de, fr, it, ru, uk];
const lists = new Map<string, PhraseList>();

/** The cues of one kind, or of several together. */
export const excuses = (...kinds: Excuse[]): PhraseList =>
  remember(
    lists,
    kinds.join(),
    () => new PhraseList(...LANGUAGES.flatMap((language) => kinds.map((kind) => language[kind]))),
  );
