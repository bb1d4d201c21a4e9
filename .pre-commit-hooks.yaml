# A finding can come from a change to any other file, a deletion too, so neither hook takes file names.
- id: memlint
  name: memlint
  description: Lint the project's Claude Code memory, agents and instructions
  entry: memlint --no-personal
  language: node
  pass_filenames: false
  always_run: true

- id: memlint-staged
  name: memlint (staged)
  description: Lint what the commit changes in Claude Code's memory, agents and instructions
  entry: memlint --staged
  language: node
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit]
  minimum_pre_commit_version: 3.2.0
