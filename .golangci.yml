version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - rowserrcheck
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        - (*database/sql.Tx).Rollback # After a commit it has nothing to do; after a failure there is a better error.
        - (*plenum/test/harness.Actor).Refused # It asserts, and returns the refusal for further checks.
    misspell:
      ignore-rules: [reponse] # French, as people type it in a header.
    staticcheck:
      checks: [all]
      dot-import-whitelist: [plenum/test/harness]
    depguard: # Imports point one way.
      rules:
        redis:
          files: ["!**/redisstore/**", "!**/test/**", "!$test"]
          deny: [{ pkg: github.com/redis/go-redis, desc: only redisstore knows Redis }]
        sql:
          files: ["!**/sqlstore/**", "!**/redisstore/embedded/**", "!**/test/**", "!$test"]
          deny: [{ pkg: database/sql, desc: only sqlstore knows SQL }]
        transport:
          files: ["!**/api/*.go", "!**/internal/client/*.go", "!**/test/**", "!$test"]
          deny:
            - { pkg: github.com/labstack/echo, desc: only api knows echo }
            - { pkg: github.com/coder/websocket, desc: only api knows sockets }
            - { pkg: github.com/gobwas/ws, desc: only api knows sockets }
        api:
          files: ["**/api/**", "!$test"]
          deny:
            - { pkg: plenum/redisstore, desc: api goes through the modules }
            - { pkg: plenum/sqlstore, desc: api goes through the modules }
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [plenum]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
