#!/usr/bin/env bash
# Checks the Unity tarball and the NuGet package that tools/release/build.sh left in OUT, and runs the tests of C# on
# .NET. OUT must have the Linux library. Only the SDKs are downloaded.
#
#   tests/release/packages.sh OUT
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/../../tools/build_settings.sh"
if (($# != 1)) || [[ ! -f $1/native/linux-x64/liblockhit_c.so ]]; then
    echo "usage: tests/release/packages.sh OUT, where tools/release/build.sh has built linux-x64" >&2
    exit 2
fi
out=$(cd "$1" && pwd)
"$root/tools/packages.sh" tests
dotnet=$root/tools/release/dotnet.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset LD_LIBRARY_PATH
# A package of the same version in the user's cache would be taken for ours.
export NUGET_PACKAGES=$scratch/cache
mkdir feed
cp "$out"/Lockhit.*.nupkg feed

build() {
    "$dotnet" 10 build --configuration Release --source "$scratch/feed" --verbosity quiet -warnaserror \
        -p:NuGetAudit=false "$@"
}

echo "The Unity package"
/usr/bin/python3 -B "$root/tests/release/unity_test.py" "$out"
# As Unity compiles: with Roslyn, as C# 9, for .NET Standard 2.1.
sdk=$("$dotnet" 8 --list-sdks | sed -n 's/^\(8\..*\) \[\(.*\)\]$/\2\/\1/p' | tail -n 1)
"$root/tests/bindings/unity/run.sh" "$out"/com.lockhit.core-*.tgz \
    "$dotnet" 8 exec --runtimeconfig "$sdk/Roslyn/bincore/csc.runtimeconfig.json" -- \
    "$dotnet" 8 "$sdk/Roslyn/bincore/csc.dll" -langversion:9 -nostdlib \
    "-r:$sdk/../../packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll"

echo "A program on Mono, which unloads the library before it exits"
mcs -unsafe -out:Paths.exe "-recurse:$root/tools/bindings/csharp/*.cs" "$root/tools/examples/Paths.cs"
LD_LIBRARY_PATH=$out/native/linux-x64 mono Paths.exe

echo "The tests of C# on .NET"
build "$root/tests/release/dotnet/tests" --artifacts-path tests
LD_LIBRARY_PATH=$out/native/linux-x64 "$dotnet" 10 tests/bin/Tests/release/Tests.dll "$root"

echo "A project outside the checkout, with the NuGet package"
mkdir server
cp "$root/tests/release/dotnet/server/Server.csproj" "$root/tools/examples/Lobby.cs" server
build server --output game
"$dotnet" 10 game/Server.dll
[[ -s seat0.lhr ]]
# .NET picks from these by the machine that it runs on.
diff <(cd "$out/native" && find . -name '*.so' -o -name '*.dll' -o -name '*.dylib' | sort) \
    <(cd game/runtimes && find . -type f ! -name '*.txt' | sed 's|/native/|/|' | sort)
for folder in game/runtimes/*; do
    cmp "$out/native/${folder##*/}/THIRD-PARTY-NOTICES.txt" "$folder/native/lockhit-THIRD-PARTY-NOTICES.txt"
done
cmp "$out/native/THIRD-PARTY-NOTICES.txt" cache/lockhit/*/THIRD-PARTY-NOTICES.txt
echo "It played a match in lockstep, and verified the replay."
