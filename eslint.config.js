import js from '@eslint/js';
import regexp from 'eslint-plugin-regexp';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: each layer may use only those listed before it. */
const LAYERS = [['files'], ['markdown'], ['claude', 'text'], ['engine'], ['analysis'], ['report', 'rules']];
const HOSTS = ['cli', 'hooks', 'hosts', 'setup', 'index.js', 'linter.js', 'eslint.js', 'remark.js'];

const layerRules = LAYERS.flatMap((names, depth) =>
  names.map((name) => {
    const above = [...LAYERS.slice(depth + 1).flat(), ...HOSTS].map((each) => each.replace('.', '\\.'));
    const patterns = [{ regex: `^(\\.\\./)+(src/)?(${above.join('|')})(/|$)`, message: 'Imports point one way.' }];
    if (name !== 'files' && name !== 'report') {
      patterns.push({ regex: '^node:(fs|child_process)', message: 'Read through a FileSource.' });
    }
    return {
      files: [name === 'rules' ? 'rules/**' : `src/${name}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    };
  }),
);

export default defineConfig(
  globalIgnores(['dist', 'src/engine/validators.js']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked, regexp.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'certain' }],
    },
  },
  layerRules,
);
