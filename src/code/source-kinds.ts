import { wordsIn } from '../language/word-list.js';

/** Prose, data, media and build output. A file with any other ending may be source, so that every language counts. */
const NOT_SOURCE = wordsIn(`
  md mdx mdc markdown txt rst adoc org tex pdf doc docx xls xlsx ppt pptx drawio excalidraw puml mmd
  csv tsv jsonl ndjson geojson log lock lockb sum snap map patch diff po pot har ipynb db sqlite parquet npy pkl dat
  png jpg jpeg gif webp avif ico icns bmp svg psd mp3 mp4 wav ogg mov webm ttf otf woff woff2 eot glb gltf obj stl
  zip gz tgz tar jar whl exe dll so dylib a o bin wasm pyc class min.js min.css tsbuildinfo`);
const PROGRAM_ENDINGS = wordsIn(`
  ts tsx js jsx mjs cjs py go rs rb java kt kts scala swift cs c h cpp hpp php dart ex exs lua sh ps1 sql vue svelte astro
  razor css scss`);
/** Of the files that notes name most. */
export const USUAL_ENDINGS: readonly string[] = [
  ...PROGRAM_ENDINGS,
  ...wordsIn('html md mdx txt json jsonl yaml yml toml xml ini conf env log csv db png svg'),
];
const LOCKFILES = ['package-lock.json', 'pnpm-lock.yaml', 'packages.lock.json'];
const OTHERS_FOLDERS = [
  'node_modules',
  'vendor',
  'third_party',
  'Pods',
  'dist',
  '.yarn',
  '.venv',
  'coverage',
  'CMakeFiles',
];

const endings = new Set(NOT_SOURCE);
const OTHERS = new RegExp(`(?:^|/)(?:${OTHERS_FOLDERS.join('|').replaceAll('.', '\\.')})/`);
/** A bundler puts a hash in the names of its output. */
const BUNDLE = /(?:^|\/)assets\/[^/]{1,80}[-.][\w-]{8}\.(?:js|css)$/;

/** `path` is from the root, with forward slashes. */
export function isSource(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const parts = name.toLowerCase().split('.').slice(1);
  const isOtherKind = endings.has(parts.at(-1) ?? '') || endings.has(parts.slice(-2).join('.'));
  return !isOtherKind && !LOCKFILES.includes(name) && !OTHERS.test(path) && !BUNDLE.test(path);
}

/** The commonest of the files that are not source, which git need not compare. */
export const SOURCE_PATHSPECS: readonly string[] = [
  ...wordsIn('md txt csv jsonl lock snap map svg png jpg pdf ipynb json').map((ending) => `:!*.${ending}`),
  ...['pnpm-lock.yaml', 'node_modules/*', 'vendor/*', 'dist/*', 'coverage/*'].map((name) => `:!*${name}`),
];

/** In one of the usual programming languages. */
export const isProgram = (path: string): boolean => PROGRAM_ENDINGS.includes(path.slice(path.lastIndexOf('.') + 1));

export const isMigration = (path: string): boolean =>
  /(?:^|\/)(?:migrations?|migrate|alembic|changelog)\//i.test(path) || /(?:^|\/)V\d+(?:[._]\d+)*__\w+\.sql$/.test(path);

export const isTest = (path: string): boolean =>
  /(?:^|[/._-])(?:tests?|specs?|e2e|__tests__|__mocks__|fixtures?)[/._-]|(?:Tests?|Spec)\.\w+$/.test(path);

/** Settings and data, which name things but are no program. */
export const isData = (path: string): boolean => /\.(?:json[c5]?|ya?ml|toml|xml|ini|plist|html?|pbxproj)$/i.test(path);
