#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image. The grader needs Python 3.11 or later, and the
# default image, Ubuntu 22.04, has 3.10.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# The students' code runs as the user nobody, who cannot run a Python that is in root's home.
usable='
import os, subprocess, sys
assert sys.version_info >= (3, 11)
nobody = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
subprocess.run([os.path.realpath(sys.executable), "-S", "-c", ""], check=True, **nobody)
print(sys.executable)
'

link_python() {
    local name python
    for name in python3 python3.14 python3.13 python3.12 python3.11 /usr/bin/python3{,.11}; do
        if python=$("$name" -c "$usable" 2>/dev/null); then
            ln -sf "$python" python
            return 0
        fi
    done
    return 1
}

has_jdk() {
    javac --release 11 -version >/dev/null 2>&1
}

export DEBIAN_FRONTEND=noninteractive
if [ -e needs-jdk ] && ! has_jdk; then
    apt-get update
    apt-get install --yes --no-install-recommends default-jdk-headless
    has_jdk || { echo "setup.sh: found no JDK 11 or later" >&2; exit 1; }
fi

if ! link_python; then
    apt-get update
    apt-get install --yes python3.11 || apt-get install --yes python3
    link_python || { echo "setup.sh: found no Python 3.11 or later" >&2; exit 1; }
fi

if ! ./python -c 'import pyseccomp' 2>/dev/null; then
    apt-get update
    apt-get install --yes libseccomp2
fi

./python -m compileall -q boggle attr attrs landlockpy pyseccomp.py
./python -c 'import boggle.course.checker'
