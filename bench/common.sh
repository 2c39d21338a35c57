# Shared by the commands in this folder.
set -euo pipefail
export LC_ALL=C.UTF-8
bench=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(dirname "$bench")
work=$bench/target
corpus=$work/corpus
jar=$root/cli/target/faultline.jar

maven() { mvn -B -q -Dstyle.color=never "$@" >&2; }

# Unpacks each source jar of corpus.txt into a folder of its own, once.
fetch_corpus() {
  local artifact folder
  while read -r artifact; do
    folder=$corpus/$(cut -d: -f2 <<<"$artifact")
    [[ -d $folder ]] || maven -f "$bench/pom.xml" dependency:unpack -Dmdep.overWriteReleases=true \
      -Dartifact="$artifact:jar:sources" -DoutputDirectory="$folder"
  done <"$bench/corpus.txt"
  # A build file marks a folder as a module, so that each jar is an application of its own.
  for folder in "$corpus"/*/; do touch "$folder/build.gradle"; done
}
