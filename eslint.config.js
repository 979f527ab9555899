import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { oneWayImports } from './eslint/imports.js';

const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const noPackages = { regex: '^[^.]', message: 'The rules module has no dependencies.' };
const otherGame = { regex: '^\\.\\./[^/]+/', message: 'Games share only the files at the top of src/rules.' };
const restrict = (names, message) => ['error', ...names.map((name) => ({ name, message }))];
const BROWSER = ['window', 'document', 'navigator', 'location', 'localStorage', 'fetch'];

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', 'screens', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, HEAD_SCRIPT: 'readonly' } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/*/**/*.{js,ts,tsx,astro}'],
    plugins: { parley: { rules: { 'one-way-imports': oneWayImports } } },
    rules: { 'parley/one-way-imports': 'error' },
  },
  forbid(['src/pages/**'], {
    regex: '^(?!\\./_).*\\.css',
    message: 'A component brings its own stylesheet.',
  }),
  forbid(['src/rules/*'], noPackages, { regex: '^\\.\\./', message: noPackages.message }),
  forbid(['src/rules/*/**'], noPackages, otherGame, {
    regex: '^\\.\\./\\.\\./',
    message: noPackages.message,
  }),
  {
    files: ['src/rules/**'],
    rules: {
      'no-restricted-globals': restrict(
        [...BROWSER, 'Date', 'performance', 'crypto', 'process'],
        'The rules module is pure.',
      ),
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'The rules define no dice.' },
      ],
    },
  },
  {
    files: ['src/table/{storage,model,tracker}/**', 'src/table/*/model/**'],
    rules: {
      'no-restricted-globals': restrict(
        [...BROWSER, 'Date', 'crypto', 'setTimeout'],
        'The browser is handed in.',
      ),
    },
  },
);
