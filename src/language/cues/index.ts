import { phrasesByKind, withOrWithoutAccents } from '../phrase-list.js';
import de from './de.js';
import en from './en.js';
import es from './es.js';
import fr from './fr.js';
import ja from './ja.js';
import ko from './ko.js';
import pt from './pt.js';
import ru from './ru.js';
import zh from './zh.js';

/** The English file says what each kind of cue means. */
export const cues = phrasesByKind<keyof typeof en>([en, zh, ja, ko, ...[es, pt].map(withOrWithoutAccents), de, fr, ru]);
