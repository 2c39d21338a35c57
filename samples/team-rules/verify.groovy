def log = new File(basedir, 'build.log').text

assert log.contains('11 examples of 5 rules passed.')
assert log.contains('12 examples of 6 rules passed.')
