def diff = new File(basedir, 'diff.log').text
assert diff.contains('+++ b/') && diff.contains('Would mend 1 finding')

def fixed = new File(basedir, 'fixed.log').text
assert fixed.contains('Mended 1 finding') && fixed.contains('Passed: no findings')
