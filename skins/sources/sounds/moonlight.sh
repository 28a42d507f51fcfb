# shellcheck shell=sh
# The moonlight skin's don: a hand drum, whose round note falls as the cords slacken.
class -16 wav

partials 0.32 <<END
0 1.00 58  262 330 22
0 0.45 36  524 660 22
0 0.22 18  801
0 0.14  6 1420
END
burst 0.04 1.2 600 3500
save ../moonlight/common/drums/taiko/don overdrive 3 0 highpass 80
