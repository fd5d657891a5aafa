# shellcheck shell=bash
# What the project's scripts share: installing and building. Source it from the project's root.

say() {
	printf '==> %s\n' "$*" >&2
}

die() {
	printf 'error: %s\n' "$*" >&2
	exit 1
}

as_root() {
	if [ "$(id -u)" = 0 ]; then
		"$@"
	elif command -v sudo >/dev/null; then
		sudo "$@"
	else
		die "this needs root, and there is no sudo. As root, run: $*"
	fi
}

# packages_for PURPOSE...: their names in deploy/packages.txt.
packages_for() {
	local purpose name
	while read -r purpose name; do
		case " $* " in *" $purpose "*) echo "$name" ;; esac
	done <deploy/packages.txt
}

is_installed() {
	dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# install_packages NAME...: installs those that are missing, and says so first.
install_packages() {
	local name missing=()
	if ! command -v apt-get >/dev/null; then
		say "There is no apt-get here. Make sure that you have the likes of: $*"
		return
	fi
	for name; do
		is_installed "$name" || missing+=("$name")
	done
	[ ${#missing[@]} -gt 0 ] || return 0
	say "Installing with apt-get: ${missing[*]}"
	as_root apt-get update -qq </dev/null >&2 || say "Going on with the package lists as they are."
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
		-o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0 "${missing[@]}" </dev/null >/dev/null
}

# install_for PURPOSE...
install_for() {
	local names
	mapfile -t names < <(packages_for "$@")
	install_packages "${names[@]}"
}

# What a new root needs of this machine's settings for apt, to reach the same packages.
apt_settings() {
	apt-config dump --no-empty Acquire::http Acquire::https Acquire::Check-Date \
		Acquire::Check-Valid-Until
}

# install_python_tools: puts tests/requirements.txt into .venv, unless it is there already.
install_python_tools() {
	local python=/usr/bin/python3
	cmp -s tests/requirements.txt .venv/requirements.txt && return
	[ -x $python ] || python=python3
	say "Installing the Python tools of tests/requirements.txt into .venv"
	$python -m venv .venv
	.venv/bin/pip install --quiet --disable-pip-version-check --no-compile --prefer-binary \
		--requirement tests/requirements.txt </dev/null >&2
	cp tests/requirements.txt .venv/requirements.txt
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
	local output
	output=$("$@" 2>&1 </dev/null) && return
	printf '%s\n' "$output" >&2
	return 1
}

# configure FOLDER [OPTION...]: sets the build up, or brings its options up to date.
configure() {
	local folder=$1
	shift
	if [ ! -f "$folder/build.ninja" ]; then
		quietly meson setup "$folder" "$@"
	elif [ $# -gt 0 ]; then
		quietly meson configure "$folder" "$@"
	fi
}

# build FOLDER [OPTION...]
build() {
	say "Building in $1"
	configure "$@"
	# Since Meson 1.7, `all` leaves the tests' programs out.
	if [ -t 2 ]; then
		ninja -C "$1" all meson-test-prereq </dev/null >&2
	else
		quietly ninja -C "$1" all meson-test-prereq
	fi
}
