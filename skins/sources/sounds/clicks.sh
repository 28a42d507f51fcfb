# shellcheck shell=sh
# Clicks that the player keeps time by.
class -19 wav

partials 0.14 <<END
0 1.00 20  880
0 0.45 11 1510
0 0.30  6 2390
END
burst 0.04 1.0 1500 6000
save game/count

wood_block 3140 >table
partials 0.09 <table
save game/metronome_bar

# click PITCH_HZ: short and sharp, so that there is no doubt when it begins.
click() {
    echo "0 1.00 12 $1" >table
    partials 0.09 <table
    burst 0.02 1.0 1800 7000
}

click 1100
save calibration/click

click 1650
save calibration/count_in
