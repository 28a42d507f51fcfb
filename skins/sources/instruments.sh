# shellcheck shell=sh
# Each of these prints rows for partials.awk.

# bell START_MS PITCH_HZ DECAY_MS: the partials of a small struck metal bar.
bell() {
    echo "$1 1.00 $3 $2"
    echo "$1 0.25 $(($3 / 2)) $(($2 * 276 / 100))"
    echo "$1 0.08 $(($3 / 5)) $(($2 * 540 / 100))"
}

# pluck START_MS PITCH_HZ DECAY_MS: the partials of a string, whose high harmonics die first.
pluck() {
    for harmonic in 1 2 3 4 5 6; do
        echo "$1 $((100 / harmonic))e-2 $(($3 * 2 / (harmonic + 1))) $(($2 * harmonic))"
    done
}

# thump START_MS LEVEL: the partials of a big drum, heard from across the square.
thump() {
    echo "$1 $2 75 88 170 16"
    echo "$1 $2 42 147 240 14"
    echo "$1 $2 24 263 375 12"
    echo "$1 $2 9 593"
}

# gong START_MS PITCH_HZ DECAY_MS: close pairs of partials beat, and the high ones bloom late.
gong() {
    echo "$1 1.00 $3 $2"
    echo "$1 0.60 $3 $(($2 + 2))"
    echo "$1 0.70 $(($3 * 4 / 5)) $(($2 * 203 / 100))"
    echo "$1 0.55 $(($3 * 3 / 5)) $(($2 * 277 / 100))"
    echo "$1 0.35 $(($3 * 3 / 5)) $(($2 * 281 / 100))"
    for ratio in 412 547 689 873 1130; do
        echo "$1 0.28 $(($3 * 2 / 5)) $(($2 * ratio / 100)) $(($2 * ratio / 99)) 200 $((ratio / 20))"
    done
}

# wood_block PITCH_HZ: pitched above the drums, so that it cuts through a roll.
wood_block() {
    echo "0 1.00 11 $1"
    echo "0 0.45 6 $(($1 * 17 / 10))"
    echo "0 0.30 9 $(($1 / 2))"
}
