def log = new File(basedir, 'build.log').text
def reported = (log =~ /\[ERROR] \S*?(\w+\.java):\[(\d+),\d+] \[([\w-]+)]/).collect { "${it[1]}:${it[2]} ${it[3]}" as String }

// With the jars, the plugin finds what TwinFindingsTest finds without them.
def marked = []
new File(basedir, 'src').traverse(nameFilter: ~/.*\.java/) { file ->
    def rules = []
    file.eachLine { line, number ->
        def marker = line =~ /\/\/ finding: (.+)/
        if (marker) {
            rules += marker.group(1).split(', ').toList()
        } else {
            marked += rules.collect { "${file.name}:${number} ${it}" as String }
            rules = []
        }
    }
}
assert reported.toSet() == marked.toSet()
assert reported.collect { it.split(' ')[1] }.toSet().size() == 36
return true
