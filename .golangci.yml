version: "2"

linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell # with no locale, so British prose and American API names both pass
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling # printing and Close

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
