foreach(subject set_up monitor)
    bachi_add_test(drums-${subject} ${subject}_test.c drummer.c)
    target_link_libraries(test-drums-${subject} PRIVATE fake_pads)
endforeach()
