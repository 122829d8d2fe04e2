#!/usr/bin/env bash
# Unpacks Debian unstable's Asterisk into a folder, for a Debian whose own release has none. Signatures are checked,
# and the system is left as it is. Point PATCHBAY_ASTERISK_ROOT at <folder>/root afterwards.
set -euo pipefail

if (($# != 1)); then
  echo "Usage: $0 <folder>" >&2
  exit 2
fi
folder=$(realpath -m "$1")
packages=(asterisk asterisk-modules asterisk-core-sounds-en-gsm asterisk-core-sounds-es-gsm)
if [[ -f $folder/root/packages && $(<"$folder/root/packages") == "${packages[*]}" ]]; then exit 0; fi

mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
if [[ -z $mirror ]]; then
  echo 'apt knows no Debian mirror. Run "apt-get update" first.' >&2
  exit 1
fi

echo "Fetching Asterisk into $folder"
apt=$folder/apt
rm -rf "$apt" "$folder/unpacking"
mkdir -p "$apt"/{lists/partial,cache/archives/partial,empty} "$folder/unpacking"
: >"$apt/status"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >"$apt/sources.list"
options=(
  -qq -o Acquire::Languages=none -o "Dir::Cache=$apt/cache"
  -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/empty" -o "Dir::Etc::PreferencesParts=$apt/empty"
  -o "Dir::State=$apt" -o "Dir::State::Lists=$apt/lists" -o "Dir::State::status=$apt/status"
)

apt-get "${options[@]}" update --error-on=any
apt-get "${options[@]}" install --yes --download-only --no-install-recommends "${packages[@]}"
for package in "$apt"/cache/archives/*.deb; do dpkg-deb --extract "$package" "$folder/unpacking"; done
echo "${packages[*]}" >"$folder/unpacking/packages"
rm -rf "$folder/root"
mv "$folder/unpacking" "$folder/root"
rm -rf "$apt"
