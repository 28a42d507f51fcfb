bachi_add_test(watch watch_test.c)
add_dependencies(test-watch game_reshaped)
