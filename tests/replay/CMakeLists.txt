pkg_check_modules(replay_sqlite REQUIRED IMPORTED_TARGET sqlite3)

bachi_add_test(replay-rules rules_test.c)
target_link_libraries(test-replay-rules PRIVATE taiko_test_rig)
target_include_directories(test-replay-rules PRIVATE "${PROJECT_SOURCE_DIR}/sdk/taiko/src")

bachi_add_test(replay-files files_test.c)
target_link_libraries(test-replay-files PRIVATE PkgConfig::replay_sqlite)

bachi_add_test(replay-service service_test.c)
target_link_libraries(test-replay-service PRIVATE bachi_host)
