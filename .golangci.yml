version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - misspell
    - nilnesserr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point one way: handlers → views, internal/* → rules, models.
    depguard:
      rules:
        rules:
          list-mode: lax
          files: ["${base-path}/rules/**"]
          allow: [quarterdeck/rules]
          deny:
            - { pkg: quarterdeck, desc: the rules know nothing else of ours }
            - { pkg: time, desc: the rules know no clock }
            - { pkg: crypto/rand, desc: chance comes from game.Env }
            - { pkg: net, desc: the rules know no web }
            - { pkg: html, desc: the rules know no web }
            - { pkg: github.com/labstack, desc: the rules know no web }
            - { pkg: github.com/gorilla, desc: the rules know no web }
            - { pkg: github.com/a-h, desc: the rules know no web }
            - { pkg: database, desc: the rules know no database }
            - { pkg: gorm.io, desc: the rules know no database }
            - { pkg: modernc.org, desc: the rules know no database }
        games:
          list-mode: lax
          files: ["${base-path}/rules/*/**", "!$test"]
          allow: [quarterdeck/rules/game, quarterdeck/rules/grid, quarterdeck/rules/cards, quarterdeck/rules/jsonout]
          deny:
            - { pkg: quarterdeck/rules, desc: no game imports another }
        models:
          list-mode: lax
          files: ["${base-path}/models/**"]
          allow: [quarterdeck/models]
          deny:
            - { pkg: quarterdeck, desc: the store imports nothing of ours }
        handlers:
          list-mode: lax
          files: ["${base-path}/handlers/**"]
          deny:
            - { pkg: gorm.io, desc: queries belong in models }
            - { pkg: database, desc: queries belong in models }
            - { pkg: modernc.org, desc: queries belong in models }
        views:
          list-mode: lax
          files: ["${base-path}/views/**", "!$test"]
          deny:
            - { pkg: gorm.io, desc: queries belong in models }
            - { pkg: database, desc: queries belong in models }
            - { pkg: quarterdeck/handlers, desc: "handlers call views, not the reverse" }
            - { pkg: quarterdeck/internal/table, desc: "a view is given what a seat may know, never a match" }
        internal:
          list-mode: lax
          files: ["${base-path}/internal/**", "!${base-path}/internal/server/**", "!${base-path}/internal/testing/**", "!$test"]
          deny:
            - { pkg: quarterdeck/handlers, desc: only internal/server puts the handlers together }
  exclusions:
    # Templates are linted through their generated Go, for their imports alone.
    generated: disable
    presets: [std-error-handling]
    rules:
      - path: _templ\.go$
        linters: [errcheck, govet, ineffassign, staticcheck, unused, errorlint, gocritic, revive, unconvert, unparam, wastedassign]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
