foreach(subject play flow loading background view seats modes combinations)
    bachi_add_test(game-${subject} test_${subject}.c)
endforeach()
add_dependencies(test-game-combinations game_reshaped)
