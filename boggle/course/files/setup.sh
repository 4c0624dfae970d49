#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image. The grader needs Python 3.11 or later, and the
# default image, Ubuntu 22.04, has 3.10.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

make_environment() {
    local python
    for python in python3 python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null &&
            "$python" -m venv --clear venv; then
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

if ! make_environment; then
    apt-get update
    apt-get install --yes python3.11 python3.11-venv || apt-get install --yes python3 python3-venv
    make_environment || { echo "setup.sh: found no Python 3.11 or later" >&2; exit 1; }
fi

venv/bin/python -m pip install --quiet --disable-pip-version-check --requirement requirements.txt
site=$(venv/bin/python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
cp -R package/boggle "$site"
venv/bin/python -m compileall -q "$site/boggle"
venv/bin/python -I -m boggle --version
