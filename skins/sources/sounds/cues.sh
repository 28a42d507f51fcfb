# shellcheck shell=sh
# Events that must be heard over music.
class -17 flac

partials 0.3 <<END
0 1.0 22 150  620 7
0 0.5 12 480 1300 5
END
burst 0.12 4.0 500 9000
burst 0.30 1.2 900 4500
save game/balloon_pop overdrive 12 0 highpass 60

{ bell 0 1760 120 && bell 60 2349 130 && bell 120 2637 140 && bell 180 3520 190; } >table
partials 1.0 <table
save game/gauge_clear

{ pluck 0 587 70 && pluck 70 784 70 && pluck 140 880 70 && pluck 210 1175 120; } >table
partials 0.7 <table
save game/branch_up

{ pluck 0 880 70 && pluck 80 784 70 && pluck 160 622 70 && pluck 240 440 120; } >table
partials 0.7 <table
save game/branch_down

{ bell 0 1760 45 && bell 110 1760 45 && bell 220 2349 90; } >table
partials 0.55 <table
save common/hurry

{ thump 0 0.7 && thump 180 0.8 && thump 360 1 && gong 360 220 300; } >table
partials 1.6 <table
burst 0.06 1.5 500 5000
save game/dan_next highpass 40 fade h 0 -0 0.3

{ pluck 0 311 70 && pluck 0 294 70 && pluck 150 220 140 && pluck 150 208 140 && thump 150 0.5; } >table
partials 0.8 <table
save game/dan_exam_failed lowpass 2500

# The ball cracks open, and its streamers glitter down.
{
    echo "0 2.0 24 140 560 7"
    bell 50 1568 110 && bell 110 1976 110 && bell 170 2349 120 && bell 230 3136 160
    bell 320 3951 130 && bell 410 4699 110
} >table
partials 1.1 <table
burst 0.14 4.5 500 9000
burst 0.90 1.0 3000 9000
save game/kusudama_pop overdrive 5 0 highpass 60

# A crack, a boom and falling rubble.
partials 0.7 <<END
0 1.0 150 48 190 35
0 0.6  80 83 310 25
END
burst 0.12 3.0 700 7000
burst 1.50 7.0 60 1100
save game/bomb trim 0 0.7 overdrive 14 0 gain -3 highpass 35 fade h 0 -0 0.25

# A hidden note glints.
{ bell 0 3136 45 && bell 40 4186 60 && bell 80 5274 80; } >table
partials 0.4 <table
save game/adlib

# A heart cracks, and sinks.
partials 0.4 <<END
0 1.00 85 233 622 60
0 0.50 60 466 1244 60
0 0.30 45 699 1866 60
0 0.60  8 2900
END
burst 0.05 1.5 2000 8000
save game/life_lost tremolo 30 40

# The air sputters out of a balloon that was not popped.
partials 0.45 <<END
0 1.00 150 210 760 150 3
0 0.55 120 420 1520 150 3
0 0.30 100 630 2280 150 3
END
burst 0.45 1.0 2500 7000
save game/balloon_miss tremolo 38 70

# Go-go time: a cymbal and a rocket's whistle. Neither has a key to clash with the song's.
partials 0.9 <<END
0 0.35 130 3300 1100 110 6
END
burst 2.0 2.0 3800 12000
save game/gogo trim 0 0.9 fade h 0 -0 0.3

# The clear line's chime, carried on to the top.
{
    bell 0 1760 80 && bell 50 2349 80 && bell 100 2637 90 && bell 150 3520 110
    bell 220 4699 200 && bell 220 2349 240 && bell 220 1175 240
} >table
partials 1.1 <table
save game/gauge_full tremolo 14 30

# A practice winds itself up a notch.
{ wood_block 1200 && bell 60 1568 30 && bell 110 1760 30 && bell 150 2093 30 && bell 180 2637 90; } >table
partials 0.55 <table
save game/speed_up
