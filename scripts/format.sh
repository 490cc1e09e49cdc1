#!/usr/bin/env bash
# Formats C and C++ with clang-format.
#
#   scripts/format.sh [--check] [FILE...]
#
# Without files it takes all of include/ and runtime/. With --check it changes nothing, and fails if a file would change.
set -euo pipefail

mode=(-i)
if [[ ${1-} == --check ]]; then
  mode=(--dry-run --Werror)
  shift
fi

files=("$@")
if ((${#files[@]} == 0)); then
  cd "$(dirname "$0")/.."
  mapfile -t files < <(find include runtime -type f ! -name '*.md' ! -name '*.ll' | sort)
fi

# Versions of clang-format disagree on details, so the version is fixed.
exec "${CLANG_FORMAT:-clang-format-22}" "${mode[@]}" "${files[@]}"
