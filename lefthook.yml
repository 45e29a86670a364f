pre-commit:
  jobs:
    - name: format
      glob: "*.{ts,json,md,yml,yaml,toml}"
      run: pnpm exec oxfmt --no-error-on-unmatched-pattern {staged_files}
      stage_fixed: true
    - name: lint
      glob: "*.ts"
      run: pnpm lint {staged_files}
