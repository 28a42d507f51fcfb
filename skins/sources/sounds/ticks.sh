# shellcheck shell=sh
# Quiet sounds that repeat many times a second.
class -24 wav

# A small hand drum: quiet and brief, as it repeats while a key is held.
partials 0.12 <<END
0 1.00 22  740 900 6
0 0.40 12 1290
0 0.25  6 2230
END
burst 0.03 0.8 2000 7000
save common/move

partials 0.08 <<END
0 1.00 10 1480
0 0.40  6 2650
END
burst 0.02 0.8 2500 8000
save common/tick

# It repeats many times a second while a number runs up.
bell 0 1568 12 >table
partials 0.07 <table
save common/count

wood_block 2350 >table
partials 0.09 <table
save game/metronome_beat
