/** A linter's rule docs, and what `init` and `check` must make of them. */
export interface Corpus {
  /** Its directory in the corpus. Docs that the linter itself supplies have none. */
  name: string;
  packages: string[];
  /** The value of `init --from`. */
  from: string;
  /** The fewest verified examples, or below 1 the smallest verified share of all examples. */
  minVerified: number;
  /** Mistakes in the docs. Each must be reported as a wrong claim. */
  mistakes: { rule: string; line?: number }[];
}

export const corpora: Corpus[] = [
  {
    name: 'eslint',
    packages: ['eslint@10.9.0', 'typescript-eslint@8.67.0', 'typescript@6.0'],
    from: 'eslint:eslint',
    minVerified: 1780,
    mistakes: [],
  },
  {
    name: 'unicorn',
    packages: ['eslint@10.9.0', 'eslint-plugin-unicorn@73.0.0'],
    from: 'eslint:eslint-plugin-unicorn',
    minVerified: 2450,
    mistakes: [
      { rule: 'unicorn/no-unnecessary-array-splice-count', line: 19 },
      { rule: 'unicorn/no-unnecessary-array-splice-count', line: 43 },
      { rule: 'unicorn/prefer-includes', line: 96 },
    ],
  },
  {
    name: 'vue',
    packages: ['eslint@10.9.0', 'eslint-plugin-vue@10.10.0', 'vue-eslint-parser@10'],
    from: 'eslint:eslint-plugin-vue',
    minVerified: 850,
    mistakes: [],
  },
  {
    name: 'typescript-eslint',
    packages: ['eslint@10.9.0', 'typescript-eslint@8.67.0', 'typescript@6.0'],
    from: 'eslint:@typescript-eslint/eslint-plugin',
    minVerified: 500,
    mistakes: [],
  },
  {
    name: 'stylelint',
    packages: ['stylelint@17.14.1'],
    from: 'stylelint',
    minVerified: 1370,
    mistakes: [{ rule: 'color-named', line: 38 }],
  },
  {
    name: 'react',
    packages: ['eslint@9', 'eslint-plugin-react@7.37.5'],
    from: 'eslint:eslint-plugin-react',
    minVerified: 350,
    mistakes: [{ rule: 'react/self-closing-comp', line: 23 }],
  },
  {
    name: 'promise',
    packages: ['eslint@10.9.0', 'eslint-plugin-promise@7.3.0'],
    from: 'eslint:eslint-plugin-promise',
    minVerified: 26,
    mistakes: [{ rule: 'promise/prefer-catch', line: 19 }],
  },
  { name: 'ruff', packages: [], from: 'ruff', minVerified: 0.92, mistakes: [{ rule: 'S702' }] },
];
