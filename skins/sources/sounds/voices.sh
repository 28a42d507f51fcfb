# shellcheck shell=sh
# Pon's voice.
class -15 flac

# syllable START_MS FIRST_HZ LAST_HZ GLIDE_MS DECAY_MS: one sliding note of Pon's voice. The soft
# attack and the few harmonics keep it round.
syllable() {
    echo "$1 1.00 $5 $3 $2 $4 9"
    echo "$1 0.50 $(($5 * 4 / 5)) $(($3 * 2)) $(($2 * 2)) $4 12"
    echo "$1 0.18 $(($5 * 3 / 5)) $(($3 * 3)) $(($2 * 3)) $4 14"
    echo "$1 0.05 $(($5 * 2 / 5)) $(($3 * 4)) $(($2 * 4)) $4 14"
}

# Pon's chirp: a short syllable and a long, higher one, each sliding up.
partials 0.42 <<END
  0 1.00 42 1175  700 22 5
  0 0.45 36 2350 1400 22 5
  0 0.15 28 3525 2100 22 5
115 1.00 80 1760 1000 35 7
115 0.35 65 3520 2000 35 7
115 0.10 45 5280 3000 35 7
END
save game/combo tremolo 26 25

{ syllable 0 620 880 20 45 && syllable 140 900 740 25 32 && syllable 240 760 1175 45 95; } >table
partials 0.65 <table
save song_select/voice_enter tremolo 22 25

{ syllable 0 660 990 18 36 && syllable 120 880 1480 45 85; } >table
partials 0.48 <table
save song_select/voice_start tremolo 26 25

{
    syllable 0 620 880 16 34 && syllable 105 740 990 16 34 && syllable 210 880 1175 16 38
    syllable 340 990 1760 55 130
} >table
partials 0.9 <table
save result/voice_clear tremolo 20 35

{ syllable 0 800 660 40 65 && syllable 210 700 370 190 190; } >table
partials 0.95 <table
save result/voice_fail tremolo 9 45

{
    syllable 0 660 784 18 40 && syllable 130 740 988 18 40 && syllable 260 1050 880 25 36
    syllable 380 880 1568 50 110
} >table
partials 0.85 <table
save entry/voice_welcome tremolo 22 30

# He calls for attention before he speaks.
{ syllable 0 700 940 16 34 && syllable 125 820 1050 22 50; } >table
partials 0.36 <table
save game/voice_speak tremolo 24 25
