bachi_add_test(backgrounds reactions_test.c)
bachi_add_test(skin-modules modules_test.c)
