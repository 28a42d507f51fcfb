# shellcheck shell=sh
# Starts, awards, verdicts and jingles.
class -15 flac

{ thump 0 0.7 && thump 110 1 && pluck 110 587 130 && pluck 110 880 130 && bell 110 2349 120; } >table
partials 0.7 <table
burst 0.06 1.5 500 5000
save song_select/start overdrive 4 0 highpass 40

{
    thump 0 0.5
    bell 0 1175 200 && bell 45 1480 200 && bell 90 1760 220 && bell 135 2349 260
    bell 200 3520 150 && bell 270 4699 110
} >table
partials 1.3 <table
save result/crown

{ thump 0 0.6 && pluck 0 294 170 && pluck 30 440 170 && pluck 60 587 190 && pluck 90 880 220; } >table
partials 1.1 <table
save result/rank

{
    pluck 0 880 50 && pluck 90 988 50 && pluck 180 1175 60 && pluck 270 1480 60
    pluck 400 1760 200 && pluck 400 1175 200 && pluck 400 587 200
    bell 400 3520 170 && bell 480 4699 130
} >table
partials 1.4 <table
save result/new_record

# The title's call to play: two blows and a bright chord.
{
    thump 0 0.8 && thump 100 1
    pluck 100 659 150 && pluck 100 988 150 && bell 100 2637 160 && bell 170 3951 120
} >table
partials 0.9 <table
burst 0.06 1.5 500 5000
save title/start overdrive 4 0 gain -3 highpass 40

{ thump 0 0.6 && pluck 0 587 50 && pluck 70 784 60 && pluck 140 1175 120 && bell 140 2349 110; } >table
partials 0.7 <table
save entry/join

gong 0 110 650 >table
partials 2.6 <table
burst 0.12 2.5 200 2500
save dan_select/gong fade h 0 -0 0.6

# passed: the phrase with which both passes begin.
passed() {
    thump 0 0.6 && pluck 0 440 70 && pluck 130 587 70 && pluck 260 659 70
    thump 420 1 && pluck 420 294 300 && pluck 420 587 300 && pluck 420 880 300
}

{ passed && bell 420 1760 260; } >table
partials 1.8 <table
save dan_result/pass highpass 40

{
    passed
    pluck 700 988 70 && pluck 830 1109 70
    gong 960 147 420 && pluck 960 740 320 && pluck 960 880 320 && pluck 960 1175 320
    bell 960 2349 260 && bell 1050 2960 240 && bell 1140 3520 240 && bell 1230 4699 200
} >table
partials 2.6 <table
save dan_result/gold_pass highpass 40 fade h 0 -0 0.4

{ pluck 0 466 130 && pluck 240 440 130 && pluck 480 311 150 && pluck 780 294 300 && gong 780 73 380; } >table
partials 2.2 <table
save dan_result/fail highpass 40 fade h 0 -0 0.4

# The new grade shines on the nameplate.
{ pluck 0 587 90 && pluck 0 880 90 && bell 0 1760 120 && bell 80 2349 140 && bell 160 3520 200; } >table
partials 1.0 <table
save dan_result/promotion

# The player has beaten the ghost. It glitters over the jingle.
{ bell 0 2093 70 && bell 70 3136 70 && bell 140 2093 70 && bell 210 3136 80 && bell 280 4186 170; } >table
partials 0.95 <table
save game/race_won

jingle game/clear 2.6
jingle game/fail 2.6
jingle game/full_combo 3
