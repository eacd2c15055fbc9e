# Publishes the last commit from two folders, once signed with a throwaway key, and compares the results.
have gpg || apt_install gpg gpg-agent
scratch=$(mktemp -d)
export GNUPGHOME=$scratch/keys
trap 'gpgconf --kill gpg-agent; rm -rf "$scratch"' EXIT
mkdir -m 700 "$GNUPGHOME"
gpg --quiet --batch --passphrase '' --quick-generate-key 'Ferrocl test key' rsa3072 sign

publish_clone() {
    git clone --quiet . "$scratch/$1"
    CI=true "$scratch/$1/dev" publish --quiet
}

FERROCL_SIGNING_KEY='' publish_clone plain
FERROCL_SIGNING_KEY=$(gpg --armor --export-secret-keys) FERROCL_SIGNING_PASSWORD='' publish_clone signed/elsewhere

# maven-metadata.xml records the time of publishing, and is no part of a release.
diff --recursive --brief --exclude 'maven-metadata.*' --exclude '*.asc*' "$scratch"/{plain,signed/elsewhere}/build/repo
files=("$scratch"/signed/elsewhere/build/repo/dev/ferrocl/*/*/*.{jar,pom})
for file in "${files[@]}"; do
    gpg --quiet --verify "$file.asc" "$file" 2>/dev/null || die "$file lacks a good signature."
done
say "${#files[@]} files are signed, and identical in both builds."
