assert new File(basedir, 'build.log').text.contains('11 examples of 5 rules passed.')
