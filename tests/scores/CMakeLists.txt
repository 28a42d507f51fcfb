pkg_check_modules(scores_sqlite REQUIRED IMPORTED_TARGET sqlite3)

foreach(subject records file kill many services version)
    bachi_add_test(scores-${subject} ${subject}_test.c)
    target_link_libraries(test-scores-${subject} PRIVATE PkgConfig::scores_sqlite)
endforeach()
target_link_libraries(test-scores-many PRIVATE bachi_host)
target_link_libraries(test-scores-services PRIVATE bachi_host)
target_link_libraries(test-scores-version PRIVATE bachi_host)
