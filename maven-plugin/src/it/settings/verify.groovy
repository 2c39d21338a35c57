def log = { name -> new File(basedir, "${name}.log").text }

def own = log('own-settings')
assert own =~ /\[ERROR] .*Logins\.java:\[6,\d+] \[log-secret]/
assert own =~ /\[WARNING] .*Sessions\.java:\[3,\d+] \[log-secret]/
assert !own.contains('Keys.java')
assert !own.contains('not whole')

assert log('bad-setting').contains('missing.yml') && !log('bad-setting').contains('\tat ')
assert log('no-files').contains('No Java files were found')
assert log('never-fails').count('Passed: 1 error and 1 warning') == 1
assert log('unreadable') =~ /not whole: .*Sessions\.java:\[3,/
assert log('unreadable').contains('Logins.java:[6,')
assert log('help').contains('faultline.failOn')
assert log('misspelt-property').contains("Did you mean 'faultline.failOn'?")
assert log('misspelt-parameter').contains("<ruleSet>, which skipped sets. Did you mean 'ruleset'?")
assert log('skip-tests').contains('Faultline is skipped.')
