# Sourced by ./run and ./test, which set $root first.
venv="$root/.venv"

find_python() {
    for candidate in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "Hedgerow needs Python 3.11 or later. Install it, or point PYTHON at it." >&2
    return 1
}

# need [EXTRA]: install Hedgerow into .venv at the pinned versions, unless that is done already.
need() {
    wanted="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    stamp="$venv/installed-${1:-base}"
    if ! "$venv/bin/python" -c '' 2>/dev/null || [ ! -e "$venv/bin/pip" ]; then
        python=$(find_python)
        "$python" -m venv --clear "$venv"
    fi
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing Hedgerow${1:+ with its $1 extra} into .venv." >&2
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
            --constraint "$root/constraints.txt" --editable "$root${1:+[$1]}" >&2
        echo "$wanted" >"$stamp"
    fi
}
