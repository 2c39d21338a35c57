['clean', 'repeated'].each { name ->
  def errors = new File(basedir, "${name}.log").text.findAll(/(?m)^\[ERROR] .*?(\w+)\.java:\[\d+,\d+] \[(\S+)]/) { match, file, rule -> "$file $rule".toString() }
  assert errors.sort() == ['Payments callback-not-idempotent', 'Payments callback-unverified']
}
// The last value is the verdict.
return true
