packages:
  - packages/*

allowBuilds:
  "@anthropic-ai/claude-code": true
  esbuild: false
  # Its install script would add Git hooks unasked; CONTRIBUTING.md has the command.
  lefthook: false
