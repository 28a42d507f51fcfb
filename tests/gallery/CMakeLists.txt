add_library(gallery_scenes STATIC scenes.c performer.c)
target_compile_definitions(gallery_scenes PRIVATE SCENES_PATH="${CMAKE_CURRENT_SOURCE_DIR}/scenes.txt")
target_link_libraries(gallery_scenes PUBLIC fake_pads bachi_taiko)
add_dependencies(gallery_scenes programs)

add_executable(gallery-shoot shoot.c)
set_target_properties(gallery-shoot PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(gallery-shoot PRIVATE gallery_scenes)

bachi_add_test(gallery gallery_test.c stills.c)
target_link_libraries(test-gallery PRIVATE gallery_scenes)
bachi_add_test(gallery-guards guards_test.c stills.c)
target_link_libraries(test-gallery-guards PRIVATE bachi_host)
bachi_add_test(transitions transitions_test.c)
