version: "2"

linters:
  default: standard
  # .ci/lint runs go vet itself.
  disable: [govet]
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
    # Imports point one way, as the diagram in docs/architecture.md shows.
    depguard:
      rules:
        rules:
          list-mode: lax
          files: ["${base-path}/rules/**"]
          allow: [quarterdeck/rules, quarterdeck/internal/msg, quarterdeck/internal/quickjson]
          deny:
            - { pkg: quarterdeck, desc: the rules know nothing of ours but messages and JSON }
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
          files: ["${base-path}/models/**", "!${base-path}/models/pgtest/**"]
          allow: [quarterdeck/models, quarterdeck/internal/memo, quarterdeck/internal/quickjson, quarterdeck/internal/testing]
          deny:
            - { pkg: quarterdeck, desc: the store imports nothing of ours but a cache and JSON }
        handlers:
          list-mode: lax
          files: ["${base-path}/handlers/**"]
          deny:
            - { pkg: gorm.io, desc: queries belong in models }
            - { pkg: database, desc: queries belong in models }
            - { pkg: modernc.org, desc: queries belong in models }
        handler-features:
          list-mode: lax
          files: ["${base-path}/handlers/internal/**", "!$test"]
          # The home page shows the start of ownmatches' list.
          allow:
            - quarterdeck/handlers/internal/web
            - quarterdeck/handlers/internal/visit
            - quarterdeck/handlers/internal/planning
            - quarterdeck/handlers/internal/ownmatches
          deny:
            - { pkg: quarterdeck/handlers, desc: "features share only web, visit and planning" }
            - { pkg: quarterdeck/views$, desc: the root of views is only for programs written against the release }
        views:
          list-mode: lax
          files: ["${base-path}/views/**", "!$test"]
          allow:
            - quarterdeck/internal/bots
            - quarterdeck/internal/bounce
            - quarterdeck/internal/lean
            - quarterdeck/internal/lesson
            - quarterdeck/internal/matchfile
            - quarterdeck/internal/memo
            - quarterdeck/internal/msg
            - quarterdeck/internal/names
            - quarterdeck/internal/notice
            - quarterdeck/internal/patchwork
            - quarterdeck/internal/paths
            - quarterdeck/internal/phrase
            - quarterdeck/internal/rating
            - quarterdeck/internal/secret
          deny:
            - { pkg: gorm.io, desc: queries belong in models }
            - { pkg: database, desc: queries belong in models }
            - { pkg: github.com/labstack, desc: "handlers call views, not the reverse" }
            - { pkg: quarterdeck/handlers, desc: "handlers call views, not the reverse" }
            - { pkg: quarterdeck/internal, desc: "a view is given what a seat may know, and calls no service" }
        services:
          list-mode: lax
          files: ["${base-path}/internal/**", "!${base-path}/internal/server/**", "!${base-path}/internal/testing/**", "!$test"]
          deny:
            - { pkg: quarterdeck/handlers, desc: only internal/server puts the handlers together }
            - { pkg: quarterdeck/views, desc: a service gives messages and facts for the edge to word }
            - { pkg: github.com/labstack, desc: a service knows no request }
            - { pkg: gorm.io, desc: queries belong in models }
        table:
          list-mode: lax
          files: ["${base-path}/internal/table/*.go", "!$test"]
          deny:
            - { pkg: quarterdeck/internal/table/, desc: the table knows its clients only as hooks }
            - { pkg: quarterdeck/internal/bots, desc: the table knows its clients only as hooks }
        foundations:
          list-mode: lax
          files: ["${base-path}/internal/memo/**", "${base-path}/internal/msg/**", "${base-path}/internal/paths/**", "${base-path}/internal/quickjson/**", "${base-path}/internal/refusal/**", "!$test"]
          allow: [quarterdeck/internal/memo, quarterdeck/internal/msg, quarterdeck/internal/quickjson]
          deny:
            - { pkg: quarterdeck, desc: "every layer imports this one, so it imports none" }
        product:
          list-mode: lax
          files: ["!${base-path}/internal/testing/**", "!${base-path}/models/pgtest/**", "!$test"]
          deny:
            - { pkg: quarterdeck/internal/testing, desc: test helpers stay out of the program }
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
