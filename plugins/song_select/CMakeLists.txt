file(GLOB machine_sources CONFIGURE_DEPENDS
    "${source_pattern}/plugins/song_select/*.c" "${source_pattern}/plugins/song_select/view/*.c")
add_library(song_select_machine OBJECT ${machine_sources})
target_link_libraries(song_select_machine PRIVATE Bachi::ui Bachi::taiko)

# The machine is compiled once, and each file in variants/ makes a plugin of it.
foreach(variant song_select song_select_2p practice)
    bachi_add_plugin(${variant} variants/${variant}.c $<TARGET_OBJECTS:song_select_machine>)
endforeach()

set_target_properties(song_select_machine PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_compile_options(song_select_machine PRIVATE $<TARGET_PROPERTY:song_select,COMPILE_OPTIONS>)
