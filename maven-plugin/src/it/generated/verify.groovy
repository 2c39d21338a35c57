['clean', 'repeated'].each { name ->
  def errors = new File(basedir, "${name}.log").text.findAll(/(?m)^\[ERROR] .*?(\w+)\.java:\[\d+,\d+] \[(\S+)]/) { match, file, rule -> "$file $rule".toString() }
  assert errors == ['Payments callback-not-idempotent']
}
// The last value is the verdict.
return true
