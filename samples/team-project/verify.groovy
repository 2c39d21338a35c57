def log = new File(basedir, 'build.log').text

assert log.contains('no-md5 (error, CWE-328)')
assert log.contains('17 examples of 8 rules passed.')

def findings = (log =~ /\[ERROR] \S*?(\w+\.java):\[\d+,\d+] \[([\w-]+)]/).collect { "${it[1]} ${it[2]}" as String }
assert findings.toSorted() == [
    'OrderEvents.java deduplicate-messages',
    'OrderPage.java no-repository-in-web',
    'OrderPage.java no-sleep-in-request',
    'Orders.java no-email-in-metrics',
    'Orders.java no-md5',
]
