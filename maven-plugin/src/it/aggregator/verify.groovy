def log = { name -> new File(basedir, "${name}.log").text }
def installed = { name -> log(name).findAll(/Installing .*?(\w+)-1\.jar/) { it[1] } }

['extension', 'late'].each { name ->
  assert log(name).findAll(/(?m)^\[WARNING] .*?(\w+)\.java:\[\d+,\d+] \[log-secret]/) { it[1] } == ['Logins']
  assert log(name).contains('Faultline found faults in leaky.')
}
assert installed('extension') == ['clean', 'skipped']
assert !log('extension').contains('before their check')

assert installed('late') == ['clean', 'skipped', 'leaky']
assert log('late').contains('before their check')
