import { PhraseList } from '../../../src/language/phrase-list.js';

export const DEFAULT = new PhraseList(`
  default*, 默认, 預設, デフォルト, 既定, 기본, defecto, predeterminado, padrão, standard, standardwert, défaut, умолчанию`);

/** Between a name and its value. */
export const AT_PRESENT = new PhraseList(`
  currently, 目前, 当前, 當前, 現在, 현재, actualmente, atualmente, aktuell, derzeit, actuellement, сейчас`);

/** All that stands between a name and its value. */
export const IS = new PhraseList(`
  is, is set to, equals, 为, 為, 是, は, 는, 은, es, é, ist, beträgt, est, vaut, равен, равна, равно`);

/** Just before an assignment: it is one to make or to try, and need not be the one in the source. */
export const SUPPOSES = new PhraseList(`
  set, setting, with, if, when, patch, patches, override, overrides, 设置, 设, si, con, com, mit, wenn, avec, при, если`);

/** Headings and labels under which a project lists what it is built with. */
export const STACK = new PhraseList(`
  stack, tech, technolog*, dependencies, deps, versions, framework*, libraries, runtime, requirements, prerequisites, built with,
  技术栈, 技術, 依赖, 依存, スタック, 스택, 기술, 의존성, 框架, フレームワーク, ライブラリ, 프레임워크, 라이브러리, tecnolog*, dependencias, dependências, abhängigkeiten, dépendances,
  стек, зависимости`);

/** Just before what a project is built with. */
export const BUILT_WITH = new PhraseList(`
  uses, we use, is a, is an, built with, built on, built using, based on, runs on, written in, powered by,
  使用, 采用, 採用, 基于, 基於, usa, utiliza, nutzt, verwendet, utilise, использует`);

export const PACKAGE_MANAGER = new PhraseList(`
  package manager, package management, dependency management, 包管理, 套件管理, パッケージマネージャ, パッケージ管理,
  패키지 매니저, 패키지 관리, gestor de paquetes, gerenciador de pacotes, paketmanager, gestionnaire de paquets,
  менеджер пакетов, пакетный менеджер`);

/** Just before the project's own version. */
export const CURRENT_VERSION = new PhraseList(`
  current version, latest version, current release, latest release, app version, package version, project version,
  当前版本, 目前版本, 當前版本, 現在のバージョン, 현재 버전, versión actual, versão atual, aktuelle version, version actuelle,
  текущая версия`);
export const VERSION = new PhraseList(`version, 版本, バージョン, 버전, versión, versão, версия`);

/** A sentence with one of these tells how things stood at one moment. */
export const AT_THE_TIME = new PhraseList(`
  first seen, last seen, at the time, back then, fixed in, fixed by, resolved, before fix, before the fix, shipped, landed,
  upgraded, downgraded, bumped, raised, lowered, increased, reduced, tried, 当时, 當時, 已修复, 已修復, 修正済, 당시, 수정 완료,
  corregido, corrigido, behoben, damals, corrigé, исправлено`);

/** What stands before a line's number, or after a number of lines. */
export const LINE_WORDS = `
  lines line loc líneas línea linhas linha zeilen zeile lignes ligne строка строки строке строк 行 라인 줄`;

/** What notes say that a number is, by the word that code would have in its name. */
export const MEASURES = Object.entries({
  port: 'port, ports, localhost, 端口, 埠, ポート, 포트, puerto, porta, порт*',
  timeout: 'timeout, timeouts, times out, 超时, 逾時, タイムアウト, 타임아웃, zeitlimit, таймаут*',
  retry: 'retry, retries, 重试, 重試, リトライ, 재시도, reintentos, tentativas, wiederholungen, повтор*',
  interval: 'interval, every, 间隔, 間隔, 간격, 주기, intervalo, intervall, intervalle, интервал*',
  limit: 'limit, limited, 上限, 限制, 制限, 제한, límite, limite, лимит*',
  max: 'max, maximum, at most, up to, cap, capped, 最大, 最多, 최대, máximo, maximal, максимум',
  min: 'minimum, at least, 最小, 最少, 최소, mínimo, mindestens, минимум',
  threshold: 'threshold, 阈值, 閾值, 閾値, しきい値, 임계, umbral, limiar, schwellwert, seuil, порог*',
  delay: 'delay, 延迟, 延遲, 遅延, 지연, retraso, atraso, verzögerung, délai, задержк*',
  version: 'version, 版本, バージョン, 버전, versión, versão, верси*',
  size: 'size, 大小, サイズ, 크기, tamaño, tamanho, größe, taille, размер*',
  ttl: 'ttl',
  debounce: 'debounce, debounced',
  concurrency: 'concurrency, concurrent, 并发, 並列, 동시',
}).map(([word, phrases]) => ({ word, phrases: new PhraseList(phrases) }));

/** Parts of a name that a note need not repeat. */
export const SILENT_PARTS = `
  default ms millis millisecond sec second minute hour day byte kb mb px in of per num count value current`;

/** For each way to write a unit, what a number in it may have been multiplied by in code. */
export const UNITS: readonly (readonly [names: string, scales: readonly number[]])[] = [
  ['ms msec milliseconds 毫秒 ミリ秒 мс', [1, 0.001]],
  ['s sec secs second seconds 秒 초 segundos sekunden secondes секунд с', [1, 1e3]],
  ['min mins minute minutes 分钟 分鐘 分 분 minutos minuten минут мин', [1, 60, 6e4]],
  ['m', [1, 60, 6e4, 1e6]],
  ['h hr hrs hour hours 小时 小時 時間 시간 horas stunden heures часа часов', [1, 60, 3600, 36e5]],
  ['d day days 天 日 일 días dias tage jours дней', [1, 24, 86_400, 864e5]],
  ['k kb kib', [1, 1e3, 1024]],
  ['mb mib', [1, 1024, 1e6, 2 ** 20]],
  ['gb gib', [1, 1024, 1e9, 2 ** 30]],
  ['%', [1, 0.01]],
];

/** From two up. */
export const NUMBER_WORDS = 'two three four five six seven eight nine ten eleven twelve';

export const TABLE_WORDS = 'tables tablas tabelas tabellen таблиц таблицы 张表 張表 个表 テーブル 테이블';
export const FILE_WORDS = 'files archivos arquivos dateien fichiers файлов 个文件 個檔案 ファイル 파일';
export const DATABASE = new PhraseList(`
  schema, database, db, sqlite, 数据库, 資料庫, スキーマ, データベース, 스키마, esquema, banco, datenbank, schéma, схема`);

/** Tools listen on these unasked, so a project may use one that its source never names. */
export const USUAL_PORTS = `
  1433 3000 3306 4000 4173 4200 4321 5000 5173 5432 5672 6006 6379 8000 8080 8081 8501 8787 8888 9000 9090 9200 11434 27017`;

/** Before a count that is of one piece of work, or of some of the things. */
export const PART = new PhraseList(`
  new, added, adds, created, creates, extracted, updated, changed, modified, touched, missing, including, includes, like, key, main,
  other, remaining, more, first, last, top, 新增, 新規, 追加, 추가, 신규, nuevo*, nueva*, novo*, nova*, neue*, nouveau*, новы*`);
