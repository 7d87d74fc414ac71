#!/usr/bin/env bash
# Gets every pinned dependency from Debian's source packages, without Debian's patches, for LOCKHIT_FETCH_FROM. Each is
# unpacked as FOLDER/NAME, and its archive is kept in FOLDER/archives. This machine's own apt settings are not changed.
#
#   tests/release/debian_sources.sh FOLDER
set -euo pipefail
mkdir -p "$1"/{archives,apt/lists/partial}
cd "$1"

# Debian 13 has the pinned versions.
declare -A packages=([xxhash]=xxhash [highway]=highway [fmt]=fmtlib [yaml]=yaml-cpp [jsoncpp]=libjsoncpp [csv]=libcsv
    [libzip]=libzip [expat]=expat [cereal]=libcereal [zstd]=libzstd [zlib]=zlib [libenet]=enet [sodium]=libsodium
    [cli11]=cli11 [json]=nlohmann-json3)
missing=()
for name in "${!packages[@]}"; do
    [[ -d $name ]] || missing+=("$name")
done
((${#missing[@]})) || exit 0

# shellcheck disable=SC2016 # apt fills that in.
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Component: main' | grep -m 1 '/debian/$')
echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >apt/sources.list
apt=(apt-get -qq -o Dir::Etc::SourceParts=- -o Dir::Etc::SourceList="$PWD/apt/sources.list"
    -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt" -o APT::Sandbox::User=root)
"${apt[@]}" update

for name in "${missing[@]}"; do
    rm -rf apt/unpacked archives/"${packages[$name]}"_*
    (cd archives && "${apt[@]}" source --download-only --only-source "${packages[$name]}" >/dev/null)
    mkdir apt/unpacked
    tar -xf archives/"${packages[$name]}"_*.orig.tar.?z -C apt/unpacked --strip-components=1 --no-same-owner
    mv apt/unpacked "$name"
done
