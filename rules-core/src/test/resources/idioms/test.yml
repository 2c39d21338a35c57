# Ways to write a condition with the truth of $CODE. $N is a fresh number; $PARAMS and $ARGS are its variables.
- name: plain
  code: |-
    $CODE
- name: helper
  code: |-
    Tests$N.holds($ARGS)
  classes:
    - |-
      class Tests$N { static boolean holds($PARAMS) { return $CODE; } }
- name: helper-with-branches
  code: |-
    !Tests$N.fails($ARGS)
  classes:
    - |-
      class Tests$N { static boolean fails($PARAMS) { if ($CODE) { return false; } return true; } }
- name: enum
  code: |-
    Kind$N.of($ARGS) == Kind$N.ONE
  classes:
    - |-
      enum Kind$N { ONE, OTHER; static Kind$N of($PARAMS) { return $CODE ? ONE : OTHER; } }
- name: enum-switch
  code: |-
    Kind$N.of($ARGS).isFirst()
  classes:
    - |-
      enum Kind$N { ONE, OTHER; static Kind$N of($PARAMS) { if ($CODE) return ONE; return OTHER; } boolean isFirst() { switch (this) { case ONE: return true; default: return false; } } }
- name: result-object
  code: |-
    Outcome$N.of($ARGS).holds()
  classes:
    - |-
      record Outcome$N(boolean holds, String label) { static Outcome$N of($PARAMS) { return new Outcome$N($CODE, "label"); } }
- name: optional
  code: |-
    Tests$N.reason($ARGS).isPresent()
  classes:
    - |-
      class Tests$N { static Optional<String> reason($PARAMS) { return $CODE ? Optional.of("reason") : Optional.empty(); } }
- name: policy-object
  code: |-
    Policy$N.USUAL.holds($ARGS)
  classes:
    - |-
      interface Policy$N { Policy$N USUAL = ($ARGS) -> $CODE; boolean holds($PARAMS); }
- name: supplier
  code: |-
    Tests$N.later($ARGS).getAsBoolean()
  classes:
    - |-
      class Tests$N { static BooleanSupplier later($PARAMS) { return () -> $CODE; } }
- name: thrown
  code: |-
    Tests$N.holds($ARGS)
  classes:
    - |-
      class Tests$N { static void demand($PARAMS) { if (!($CODE)) throw new IllegalStateException(); } static boolean holds($PARAMS) { try { demand($ARGS); return true; } catch (IllegalStateException e) { return false; } } }
- name: number
  code: |-
    Tests$N.score($ARGS) > 0
  classes:
    - |-
      class Tests$N { static int score($PARAMS) { return $CODE ? 1 : 0; } }
- name: null
  code: |-
    Tests$N.reason($ARGS) != null
  classes:
    - |-
      class Tests$N { static String reason($PARAMS) { if ($CODE) return "reason"; return null; } }
- name: text
  code: |-
    "yes".equals(Tests$N.answer($ARGS))
  classes:
    - |-
      class Tests$N { static String answer($PARAMS) { return $CODE ? "yes" : "no"; } }
- name: sealed
  code: |-
    Result$N.of($ARGS) instanceof Yes$N
  classes:
    - |-
      sealed interface Result$N permits Yes$N, No$N { static Result$N of($PARAMS) { return $CODE ? new Yes$N() : new No$N(); } }
    - |-
      record Yes$N() implements Result$N {}
    - |-
      record No$N() implements Result$N {}
- name: polymorphic
  code: |-
    Result$N.of($ARGS).holds()
  classes:
    - |-
      interface Result$N { boolean holds(); static Result$N of($PARAMS) { if ($CODE) return new Yes$N(); return new No$N(); } }
    - |-
      class Yes$N implements Result$N { public boolean holds() { return true; } }
    - |-
      class No$N implements Result$N { public boolean holds() { return false; } }
- name: problems
  code: |-
    !Tests$N.problems($ARGS).isEmpty()
  classes:
    - |-
      class Tests$N { static List<String> problems($PARAMS) { List<String> found = new ArrayList<>(); if ($CODE) found.add("problem"); return found; } }
- name: listed
  code: |-
    Tests$N.problems($ARGS).size() > 0
  classes:
    - |-
      class Tests$N { static List<String> problems($PARAMS) { return $CODE ? List.of("problem") : List.of(); } }
- name: stream
  code: |-
    Tests$N.holds($ARGS)
  classes:
    - |-
      class Tests$N { static boolean holds($PARAMS) { return Stream.of("label").anyMatch(each -> $CODE); } }
- name: filter
  code: |-
    Tests$N.holds($ARGS)
  classes:
    - |-
      class Tests$N { static boolean holds($PARAMS) { return Optional.of("label").filter(each -> $CODE).isPresent(); } }
- name: seven-helpers
  code: |-
    Tests$N.a($ARGS)
  classes:
    - |-
      class Tests$N { static boolean a($PARAMS) { return b($ARGS); } static boolean b($PARAMS) { return !c($ARGS); } static boolean c($PARAMS) { return d($ARGS); } static boolean d($PARAMS) { return !e($ARGS); } static boolean e($PARAMS) { return f($ARGS); } static boolean f($PARAMS) { return g($ARGS); } static boolean g($PARAMS) { return $CODE; } }
- name: mutable-result
  code: |-
    Tests$N.inspect($ARGS).isMarked()
  classes:
    - |-
      class Report$N { private boolean marked; void mark() { marked = true; } boolean isMarked() { return marked; } }
    - |-
      class Tests$N { static Report$N inspect($PARAMS) { Report$N report = new Report$N(); if ($CODE) report.mark(); return report; } }
- name: boxed
  code: |-
    Boolean.TRUE.equals(Tests$N.holds($ARGS))
  classes:
    - |-
      class Tests$N { static Boolean holds($PARAMS) { return Boolean.valueOf($CODE); } }
- name: specification
  code: |-
    new Rule$N($ARGS).isMet()
  classes:
    - |-
      record Rule$N($PARAMS) { boolean isMet() { return $CODE; } }
