def findingsIn = { name ->
  new File(basedir, "${name}.log").text.findAll(/(?m)^\[ERROR] .*?(\w+\.java:\[\d+),\d+] \[log-secret]/) { it[1] }
}
def inAudit = 'Audit.java:[8'
def inWeb = 'Session.java:[12'

// The run that fails in audit also shows what lies ahead in web, and each finding once.
['never-built', 'parallel', 'never-fails'].each { assert findingsIn(it) == [inAudit, inWeb] }
['child-folder', 'partial'].each { assert findingsIn(it) == [inAudit] }
['clean-module', 'skip'].each { assert findingsIn(it) == [] }

assert new File(basedir, 'parallel.log').text.findAll(/Installing .*?(\w+)-1\.jar/) { it[1] } == ['api']

def report = new File(basedir, 'target/faultline/report.sarif').text
assert report.contains('Audit.java') && report.contains('Session.java')
