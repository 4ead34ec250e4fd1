#!/bin/sh
# Fuzzes parsers under the sanitizers. Needs clang and libclang-rt-dev.
# Usage: tests/fuzz/run.sh SECONDS [TARGET...]
# $YATZ_FUZZ_BUILD names a sanitized build to use, in which only the readers may guide the fuzzer.
set -eu
cd "$(dirname "$0")/../.."
seconds=$1
shift
[ $# -gt 0 ] || set -- dice sheet ruleset record import workbook request table weights
work=${YATZ_FUZZ_BUILD:-build/fuzz}
[ -n "${YATZ_FUZZ_BUILD:-}" ] || cmake -S . -B "$work" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DYATZ_SANITIZE=address,undefined,fuzzer-no-link
cmake --build "$work" --target yatz_fuzz --parallel 2

# Usage: seed TARGET FOLDER
seed() {
  case $1 in
    dice) printf '[1, 1, 6,6,6.0' >"$2/list" && printf '⚀⚅' >"$2/faces" ;;
    sheet)
      cp tests/data/files/*.csv "$2"
      printf 'down: 3 6 9; up: 0 65; free.sixes=24' >"$2/list"
      printf '{"ones": 3, "yahtzee": 50, "extra-yahtzees": 1}' >"$2/json"
      printf 'Title\nbox;down;up\nones;3;\n"carré";-;x\ntotal;3;0\n' >"$2/grid"
      ;;
    ruleset) cp data/rulesets/*.json tests/data/formats/ruleset-1.json "$2" ;;
    record) cp tests/data/formats/*.txt "$2" ;;
    workbook)
      cp tests/data/files/more/workbook.xlsx "$2"
      printf '<row r="2"><c r="B2" t="s"><v>0</v></c><c s="1"><v>46000</v></c><c t="inlineStr"><is><t>a</t></is></c></row>' >"$2/rows"
      ;;
    import) cp data/games/* tests/data/files/*.* "$2" && cp tests/data/files/more/* "$2" && printf 'Jeu: yams-down-up\n;Ana;;Bob\n;down;up;down\nAs;3;;x\nTotal;3;0;0\n' >"$2/grid" ;;
    request)
      sed -n 's/^{"request": \(.*\), "score": .*/\1/p' tests/data/reference/*.jsonl | split -l 1 - "$2/case"
      printf '{"id":1,"open":["ones"],"upper":3,"score":90,"dice":[1,1,2,3,4],"move":"keep 1","top":2,"explain":true}' >"$2/open"
      ;;
    table)
      cp tests/data/formats/table-1.yatz tests/data/formats/targets-1.yatz "$2"
      # A file's only block, which starts with zstd's magic.
      tail -c +"$(($(LC_ALL=C grep -abo "$(printf '\050\265\057\375')" "$2/targets-1.yatz" | head -n 1 | cut -d: -f1) + 1))" \
        "$2/targets-1.yatz" >"$2/block"
      ;;
    weights) head -c 2000 tests/data/formats/weights-1.yatz >"$2/head" && printf '%24s' '' | tr ' ' A >"$2/scales" ;;
  esac
}

for target in "$@"; do
  mkdir -p "$work/corpus/$target"
  seed "$target" "$work/corpus/$target"
  YATZ_FUZZ=$target "$work/tests/yatz_fuzz" "$work/corpus/$target" -max_total_time="$seconds" -max_len=4096 \
    -artifact_prefix="$work/$target-" -timeout=60 -seed=1 -verbosity=0 -print_final_stats=1
done
