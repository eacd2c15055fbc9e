# Installing packages: Debian's system-wide, conda-forge's into a cache folder of the user's.

cache=${FERROCL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ferrocl}

say() { printf 'dev: %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the Debian packages that are missing. Other systems are left to their owner.
apt_install() {
    local package missing=()
    have apt-get || { say "No apt-get here; assuming that you have the equivalent of: $*"; return; }
    for package in "$@"; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing with apt-get: ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "${missing[@]}" >/dev/null
}

installed_conda() { command -v micromamba || command -v mamba || command -v conda; }

need_conda() {
    conda=$(installed_conda) && return
    conda=$cache/micromamba
    [[ -x $conda ]] && return
    [[ $(uname) == Linux ]] || die "Install micromamba, mamba or conda, then run this again."
    have curl || apt_install curl ca-certificates
    say "Downloading micromamba to $conda"
    curl -fsSL -o "$conda.part" \
        "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-linux-$(uname -m | sed s/x86_64/64/)" ||
        die "That failed. Put micromamba, mamba or conda on the PATH, then run this again."
    chmod +x "$conda.part"
    mv "$conda.part" "$conda"
}

# once NAME VERSION COMMAND...: has COMMAND fill $cache/NAME, unless it has already done so for this VERSION.
once() {
    local folder=$cache/$1 version=$2
    shift 2
    mkdir -p "$cache"
    (
        if have flock; then flock 9; fi
        [[ -d $folder && $(cat "$folder.done" 2>/dev/null) == "$version" ]] && exit
        rm -rf "$folder" "$folder.done"
        "$@" 9>&-
        printf '%s' "$version" >"$folder.done"
    ) 9>"$folder.lock"
}

conda_create() {
    local folder=$1
    shift
    need_conda
    say "Installing from conda-forge into $folder: $*"
    "$conda" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
}

# conda_install NAME PACKAGE...: makes the environment $cache/NAME.
conda_install() { once "$1" "${*:2}" conda_create "$cache/$1" "${@:2}"; }
