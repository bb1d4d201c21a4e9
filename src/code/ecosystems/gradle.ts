import { parse } from 'smol-toml';
import {
  dependenciesIn,
  dependenciesMatching,
  orLater,
  tableAt,
  textOf,
  type Dependency,
  type Ecosystem,
} from './ecosystem.js';
import { JVM_TITLES } from './maven.js';

const LIBRARY = /["'][\w.-]+:(?<name>[\w.-]+):(?<version>[^"':@\s]+)/g;
const PLUGIN = /\bid[ (]["'](?<name>[\w.-]+)["']\)? version[ (]["'](?<version>[^"']+)/g;
const KOTLIN = /\bkotlin\("[\w.]+"\) version "(?<version>[^"]+)/g;
const JAVA = /(?:JavaLanguageVersion\.of\(|jvmToolchain\(|JavaVersion\.VERSION_(?:1_)?)(?<version>\d+)/g;

function readCatalog(text: string): Dependency[] {
  const toml = parse(text);
  const versions = tableAt(toml, 'versions');
  const entries = [...Object.values(tableAt(toml, 'libraries')), ...Object.values(tableAt(toml, 'plugins'))];
  return [
    ...dependenciesIn(versions),
    ...entries.flatMap((entry) => {
      const { id, module, name, version } = tableAt(entry);
      const artifact = textOf(id ?? name ?? module)?.replace(/^.*:/, '');
      const requirement = textOf(version) ?? textOf(versions[textOf(tableAt(version).ref) ?? '']);
      return artifact && requirement ? { name: artifact, requirement } : [];
    }),
  ];
}

const ANDROID_PLUGIN = 'com.android.application';

/** The library called `gradle` is Android's plugin, which has numbers of its own. */
const unlikeGradle = (library: Dependency): Dependency =>
  library.name === 'gradle' ? { ...library, name: ANDROID_PLUGIN } : library;

export const gradle: Ecosystem = {
  files: /^(?:(?:build|settings)\.gradle(?:\.kts)?|[\w-]+\.versions\.toml|gradle-wrapper\.properties)$/,
  read(text, fileName) {
    if (fileName.endsWith('.toml')) return { dependencies: readCatalog(text).map(unlikeGradle) };
    const code = text.replace(/^[ \t]*(?:\/\/|#).*/gm, '');
    return {
      dependencies: [
        ...dependenciesMatching(code, LIBRARY).map(unlikeGradle),
        ...dependenciesMatching(code, PLUGIN),
        ...dependenciesMatching(code, KOTLIN, 'kotlin'),
        ...dependenciesMatching(code, JAVA, 'java').map(orLater),
        ...dependenciesMatching(code, /\/gradle-(?<version>\d[\d.]*)-(?:bin|all)\.zip/g, 'gradle'),
      ],
    };
  },
  titles: { ...JVM_TITLES, AGP: [ANDROID_PLUGIN] },
};
