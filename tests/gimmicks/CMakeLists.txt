bachi_add_test(gimmicks test_gimmicks.c)
