# shellcheck shell=sh
# Answers to a press in a menu, and news.
class -18 flac

{ bell 0 1175 55 && bell 90 880 80; } >table
partials 0.45 <table
save game/pause

{ pluck 0 294 50 && pluck 0 880 60 && pluck 70 1175 100; } >table
partials 0.5 <table
save common/confirm

{ pluck 0 587 45 && pluck 70 392 70; } >table
partials 0.35 <table
save common/cancel

# A quick slide up the strings, for a leap through a list.
{ pluck 0 587 22 && pluck 25 784 22 && pluck 50 880 22 && pluck 75 1175 40; } >table
partials 0.26 <table
save common/jump

# Two dull knocks, a semitone apart within themselves.
{ pluck 0 196 40 && pluck 0 208 40 && pluck 110 185 55 && pluck 110 196 55; } >table
partials 0.36 <table
save common/refuse lowpass 1500

{ bell 0 1976 50 && bell 75 2637 150 && bell 75 2651 110; } >table
partials 0.7 <table
burst 0.03 0.8 4000 11000
save common/coin

# A paper screen slides aside.
add_layer -n synth 0.2 pinknoise vol 0.1 highpass 900 lowpass 5000 fade q 0.01 0.2 0.17
{ pluck 0 392 40 && pluck 50 587 45 && pluck 100 784 70; } >table
partials 0.4 <table
save song_select/open_folder

{ bell 0 2349 60 && bell 55 2960 70 && bell 110 3520 110; } >table
partials 0.55 <table
save song_select/favourite

{ thump 0 0.8 && echo "0 0.8 14 820" && echo "0 0.5 7 1530"; } >table
partials 0.3 <table
burst 0.10 3.0 300 4500
save result/stamp overdrive 8 0 highpass 50

# The puff of smoke in which a tanuki appears.
add_layer -n synth 0.45 pinknoise vol 0.5 highpass 250 lowpass 2600 fade t 0.004 0.45 0.44
partials 0.45 <<END
0 1.0 45 520 180 30
END
save entry/cloud

# A swish of cloth, and a twinkle.
add_layer -n synth 0.14 pinknoise vol 0.2 highpass 1500 lowpass 7000 fade q 0.005 0.14 0.12
{ bell 40 1568 50 && bell 95 2349 90; } >table
partials 0.45 <table
save entry/costume

# A heavy door runs along its groove and meets the post.
add_layer -n synth 0.42 pinknoise vol 0.5 highpass 150 lowpass 1400 tremolo 31 50 \
    fade q 0.005 0.42 0.1
{ thump 380 0.8 && echo "380 0.9 18 690" && echo "380 0.5 9 1340"; } >table
partials 0.8 <table
save song_select/dan_slide highpass 45

# The examiner's seal: heavier than the result's stamp.
{ thump 0 1 && echo "0 1.0 130 62 110 20" && echo "0 0.9 16 610" && echo "0 0.5 8 1270"; } >table
partials 0.6 <table
burst 0.16 3.5 200 3500
save dan_result/stamp overdrive 9 0 highpass 35

# A job is done: a test, a set-up, an import or an export.
{ pluck 0 587 50 && bell 0 1175 70 && bell 90 1480 80 && bell 180 1760 150 && bell 180 2349 120; } >table
partials 0.8 <table
save common/success

# A sheet of paper is turned over.
add_layer -n synth 0.16 pinknoise vol 0.5 highpass 1100 lowpass 6500 fade q 0.003 0.16 0.14
{ pluck 0 784 25 && pluck 60 988 45; } >table
partials 0.28 <table
save common/page

# A plug clicks home and rings up a fifth; pulled out, it falls again.
{ wood_block 900 && bell 30 784 60 && bell 130 1175 100; } >table
partials 0.55 <table
save common/plug_in

{ wood_block 700 && bell 30 1175 50 && bell 130 784 90; } >table
partials 0.5 <table
save common/unplug
