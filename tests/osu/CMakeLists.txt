bachi_add_test(osu-reader reader_test.c)
target_link_libraries(test-osu-reader PRIVATE bachi_taiko)
bachi_add_test(osu-sets sets_test.c ../library/rig.c ../song_select/walk.c)
