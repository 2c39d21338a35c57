def log = new File(basedir, 'build.log').text

assert log =~ /Passed: no findings in \d+ Java files/
assert !log.contains('suppressed')
return true
