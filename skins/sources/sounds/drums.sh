# shellcheck shell=sh
# The four sets of drum sounds.
class -16 wav

# The skin: the modes of a round membrane, sharp while the blow stretches it, then the shell and
# the stick. Overdrive adds the harmonics by which small speakers suggest the body.
partials 0.38 <<END
0 0.80 62   92  175 16
0 0.62 55  147  240 14
0 0.55 46  209  315 12
0 0.50 40  263  375 12
0 0.58 36  346  455 10
0 0.58 30  447  545 10
0 0.50 23  593
0 0.38 16  797
0 0.26  9 1170
0 0.20  5 1830
0 0.14  3 2710
END
burst 0.38 3.2 120 800
burst 0.07 1.5 900 5000
save common/drums/taiko/don overdrive 9 0 highpass 35

# The rim: hard wood, with a trace of the shell behind it.
partials 0.16 <<END
0 0.16 22  410
0 0.40 18  870
0 0.85 19 1340
0 1.00 16 1910
0 0.65 12 2570
0 0.55  9 3380
0 0.35  6 4630
0 0.22  4 6200
END
burst 0.13 2.0 1400 8000
save common/drums/taiko/ka overdrive 9 0 highpass 200

# The wooden set: a temple block and a pair of clappers.
partials 0.24 <<END
0 0.70 34  196 260 6
0 1.00 44  392 440 5
0 0.50 22  667
0 0.30 12 1085
0 0.20  5 1960
END
burst 0.05 1.6 700 4500
save common/drums/wood/don overdrive 10 0 gain -3 highpass 80

partials 0.16 <<END
0 0.45 14 1180
0 1.00 24 2240
0 0.60 15 2890
0 0.35  8 4150
0 0.20  4 6050
END
burst 0.05 2.0 2000 9000
save common/drums/wood/ka overdrive 6 0 highpass 400

# The bell set: a festival hand gong, struck in the middle and on the lip. Both are damped, so that
# a roll stays a roll.
partials 0.5 <<END
0 0.60 55  220
0 1.00 95  440
0 0.45 85  444
0 0.55 60 1047
0 0.40 40 1716
0 0.28 22 2563
0 0.18 10 3790
END
burst 0.04 1.8 1200 7000
save common/drums/bell/don overdrive 3 0

partials 0.3 <<END
0 0.50 40 1760
0 1.00 48 2637
0 0.55 42 2659
0 0.55 26 4110
0 0.35 15 5870
0 0.20  8 7930
END
burst 0.04 2.0 3000 11000
save common/drums/bell/ka

# The kit: a bass drum with a hard beater, and a snare.
partials 0.28 <<END
0 1.00 60   58 210 16
0 0.45 28  124 330 10
0 0.35 12  310
0 0.25  4 2400
END
burst 0.04 2.6 1500 7000
save common/drums/kit/don overdrive 12 0 highpass 35

partials 0.24 <<END
0 0.75 22 196 280 7
0 0.50 16 342 420 7
0 0.25  8 910
END
burst 0.45 1.5 1500 10000
burst 0.05 1.5 600 5000
save common/drums/kit/ka trim 0 0.24 overdrive 9 0 highpass 120
