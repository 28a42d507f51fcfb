#!/bin/bash
# Runs bachi-chart, whose path is the argument, as a user would.
set -euo pipefail
tool=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect STATUS OUTPUT MESSAGE ARGUMENTS...: each stream must hold its text, or be empty for ''.
expect() {
    local wanted=$1 output=$2 message=$3 status=0
    shift 3
    "$tool" "$@" >out 2>err || status=$?
    if [[ $status != "$wanted" ]] || ! holds out "$output" || ! holds err "$message"; then
        echo "bachi-chart $* exited $status; wanted $wanted, '$output' and '$message'"
        cat out err
        exit 1
    fi
}

holds() {
    if [[ -z $2 ]]; then [[ ! -s $1 ]]; else [[ $(<"$1") == *"$2"* ]]; fi
}

printf '%s\n' 'TITLE:"%s" 太鼓' LEVEL:8 SCOREINIT:100 '#START' 1212, '#END' \
    COURSE:Easy OFFSET:-0.0015 '#START' G5878H8D81, >song.tja
printf '#START\n#END\n' >$'caf\xe9.v2.TJA'
: >empty.tja

expect 0 'simulate FILE' '' --help
expect 0 '--scoring' '' simulate --help
expect 0 'bachi-chart 0.' '' --version
expect 2 '' 'no command'
expect 2 '' '"dance" is not a command' dance
expect 2 '' 'needs a chart' info
expect 2 '' '--loud' info --loud song.tja

expect 0 '{"file": "song.tja", "title": "\"%s\" 太鼓", "courses": [{"course": "easy", "level": 8, "branched": false, "notes": 1, "first_ms": 1801.5, "last_ms": 1801.5, "rolls": 1, "balloons": 1}, {"course": "oni",' '' info song.tja
expect 0 '"title": "caf�.v2", "courses": [{"course": "oni", "level": 0, "branched": false, "notes": 0, "first_ms": null,' '' info caf*
expect 1 $'{"file": "empty.tja", "error": "the file is empty"}\n{"file": "song.tja"' 'empty.tja: the file is empty' info empty.tja song.tja
expect 1 '"error"' 'No such file' info absent.tja
expect 1 '"error"' 'Is a directory' info .
expect 1 '"error"' 'binary' info "$tool"
expect 1 '"error"' '16 MiB' info <(head -c 17M /dev/zero)

result='{"good": 2, "ok": 2, "bad": 0, "roll_hits": 0, "max_combo": 4, "score": 750000, "gauge": 10000, "crown": "gold", "rank": "silver"}'
printf '0 left_don\n525 left_ka\n1026 right_don\n1425 right_ka\n' >clean.txt
printf '\xef\xbb\xbf# take 2\r\n1425\tRight_Ka\r\n\r\n  -0.5 left_don \r\n1025.026,right_don\r525.025 left_ka' >messy.txt
printf '0 left_don\r\n\r\n525 kick\r\n' >pad.txt
printf '1,026 left_don\n' >comma.txt
printf 'nan left_don\n' >time.txt
expect 0 "$result" '' simulate song.tja --course oni --hits clean.txt
expect 0 "$result" '' simulate --hits=messy.txt --course Oni song.tja
expect 0 '"bad": 4' '' simulate song.tja --course oni --hits empty.tja
expect 0 '"score": 1000000, "gauge": 10000, "crown": "rainbow", "rank": "rainbow"' '' simulate song.tja --course oni --auto
expect 0 '"score": 400, "gauge": 10000, "crown": "rainbow", "rank": "none"' '' simulate song.tja --course oni --auto --scoring combo
expect 1 '' 'pad.txt: line 3: cannot read "525 kick"' simulate song.tja --course oni --hits pad.txt
expect 1 '' 'decimal point' simulate song.tja --course oni --hits comma.txt
expect 1 '' 'line 1' simulate song.tja --course oni --hits time.txt
expect 1 '' 'absent.txt' simulate song.tja --course oni --hits absent.txt
expect 1 '' 'no hard course; it has easy, oni' simulate song.tja --course hard --auto
expect 2 '' 'easy, normal' simulate song.tja --course expert --auto
expect 2 '' '--course' simulate song.tja --auto
expect 2 '' '--auto or --hits' simulate song.tja --course oni
expect 2 '' '--auto or --hits' simulate song.tja --course oni --auto --hits clean.txt
expect 2 '' 'shinuchi or combo' simulate song.tja --course oni --auto --scoring best

printf '%s\n' COURSE:Dan OFFSET:-1 '#START' '#NEXTSONG One' EXAM1:jb,1,1,l 11, \
    '#NEXTSONG Two' '#DELAY 0.5' 2, '#END' >dan.tja
printf '7200 left_don\n8200 left_don\n15950 left_ka\n' >dan.txt
expect 0 '"first_ms": 7200.0, "last_ms": 15900.0' '' info dan.tja
expect 0 '"max_combo": 3, "score": 2000000, "gauge": 10000, "crown": "none", "rank": "none", "grade": "gold", "songs": [{"good": 2,' '' simulate dan.tja --course dan --auto
expect 0 '}, {"good": 0, "ok": 1, "bad": 0,' '' simulate dan.tja --course dan --hits dan.txt
expect 0 '"bad": 2, "roll_hits": 0, "max_combo": 0, "score": 0, "gauge": 0, "crown": "none", "rank": "none", "grade": "failed"' '' simulate dan.tja --course dan --hits empty.tja
