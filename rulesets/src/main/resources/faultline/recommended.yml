# The default ruleset. Each family brings its rules, its roles and the library models that they need.
extends:
  - families/flow.yml
  - families/reports.yml
  - families/http.yml
  - families/retries.yml
  - families/responses.yml
  - families/logs.yml
  - families/callbacks.yml
  - families/money.yml
  - families/fixes.yml
