def accepted = new File(basedir, 'accepted.json').text
assert accepted.contains('Logins.java') && accepted.contains('Sessions.java')
assert !accepted.contains('apiKey')

assert new File(basedir, 'moved.log').text =~ /Passed: no new findings.*2 baselined/
assert new File(basedir, 'worse.log').text.findAll(/\w+\.java:\[\d+/) == ['Logins.java:[11']
