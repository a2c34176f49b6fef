import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of `src` may use only those before it. */
const FOLDERS =
  'lib net cues ui account lobby games home history dev teams season admin operator table join app'.split(
    ' ',
  );

const layers = FOLDERS.slice(0, -1).map((folder, place) => ({
  files: [`src/${folder}/**/*.{ts,svelte}`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${FOLDERS.slice(place + 1).join('|')})/`,
            message: `That folder comes after ${folder}: see docs/architecture.md.`,
          },
        ],
      },
    ],
  },
}));

/** A capitalized word, or two words with a space between. */
const PROSE = '/(^|[ “(])(?!Parlor\\b)[A-Z][a-z]+\\b(?![A-Z])|[a-z]{2} [a-z]{2}/';
const NOT_SHOWN = [
  'ImportDeclaration *',
  'TSLiteralType *',
  "Property[key.name='id'] > *",
  'NewExpression[callee.name=/^(Error|MediaQuery)$/] *',
  'CallExpression[callee.property.name=/^(closest|matches|querySelector|querySelectorAll)$/] *',
  'BinaryExpression[left.property.name=/^(key|name)$/] *',
  'SvelteAttribute[key.name=/^(class|style|d|rel|autocomplete|preserveAspectRatio)$/] *',
  'SvelteStyleDirective *',
  'SvelteStyleElement *',
].join(', ');

/** Whatever a player reads comes from `web/locales`. The dashboard and `--dev` are in English. */
export const noEnglish = {
  files: ['src/**/*.{ts,svelte}'],
  ignores: ['src/**/*.test.ts', 'src/admin/**', 'src/dev/**'],
  rules: {
    'no-restricted-syntax': [
      'error',
      ...[
        'SvelteText[value=/\\b(?!Parlor\\b)[A-Za-z]{2}/]',
        `:matches(Literal, SvelteLiteral)[value=${PROSE}]`,
        `TemplateElement[value.raw=${PROSE}]`,
      ].map((text) => ({
        selector: `${text}:not(${NOT_SHOWN})`,
        message: 'Put this in locales/en.ftl, and call t().',
      })),
      {
        selector: "CallExpression[callee.name='t'][arguments.0.type!='Literal']",
        message: 'The build finds a message by its id, which must be written out here.',
      },
    ],
  },
};

export default defineConfig(
  { ignores: ['dist', 'generated', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  layers,
  noEnglish,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    ignores: ['src/**/*.test.ts'],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // It takes a third of the time, and is about `svelte/store`, which runes have replaced.
    rules: { 'svelte/require-store-reactive-access': 'off' },
  },
);
