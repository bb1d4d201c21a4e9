import { basename, dirname, join, resolve } from 'node:path';
import { ancestorsOf } from '../files/paths.js';
import { isFile, type FileSource } from '../files/source.js';
import { readJsonObject } from './settings.js';
import { isRecord } from './values.js';

/** The manifest is optional, so a folder also counts when a marketplace lists it or it lies in a `plugins` folder. */
export function isPluginRoot(source: FileSource, directory: string): boolean {
  if (/(?:^|[-_])plugins$/.test(basename(dirname(directory)))) return true;
  if (isFile(source, join(directory, '.claude-plugin', 'plugin.json'))) return true;
  return ancestorsOf(directory).some((marketplace) => {
    const { plugins } = readJsonObject(source, join(marketplace, '.claude-plugin', 'marketplace.json'));
    return (Array.isArray(plugins) ? plugins : []).some(
      (plugin) =>
        isRecord(plugin) && typeof plugin.source === 'string' && resolve(marketplace, plugin.source) === directory,
    );
  });
}
