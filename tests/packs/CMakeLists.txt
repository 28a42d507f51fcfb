bachi_add_test(packs-import import_test.c zip.c ../library/rig.c)
bachi_add_test(packs-names names_test.c zip.c ../library/rig.c)
target_link_libraries(test-packs-names PRIVATE bachi_chart_files)
