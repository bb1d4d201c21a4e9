name: memlint
description: Lint Claude Code's memory, agents and instructions, and annotate the pull request
branding:
  icon: check-circle
  color: orange

inputs:
  paths:
    description: Files, folders or globs, one a line. By default the whole project.
    default: ''
  working-directory:
    description: The folder to run in.
    default: '.'
  config:
    description: A configuration file to use in place of the project's.
    default: ''
  max-warnings:
    description: Fail when there are more warnings than this. -1 allows any number.
    default: '-1'
  sarif-file:
    description: Also write a SARIF report to this path.
    default: ''

runs:
  using: composite
  steps:
    - name: Build memlint
      shell: bash
      env:
        HUSKY: '0'
      run: |
        cd "$GITHUB_ACTION_PATH"
        node scripts/prepare.js

    - name: Run memlint
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs reach the shell as variables, never as script text.
      env:
        PATHS: ${{ inputs.paths }}
        CONFIG: ${{ inputs.config }}
        MAX_WARNINGS: ${{ inputs.max-warnings }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        memlint=(node "$GITHUB_ACTION_PATH/dist/cli.js" --no-personal "--max-warnings=$MAX_WARNINGS")
        if [ -n "$CONFIG" ]; then memlint+=("--config=$CONFIG"); fi
        paths=(--)
        while read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<<"$PATHS"

        # The run that annotates decides the outcome.
        if [ -n "$SARIF_FILE" ]; then "${memlint[@]}" --format sarif "--output-file=$SARIF_FILE" "${paths[@]}" || true; fi
        "${memlint[@]}" --format github "${paths[@]}"
