pkg_check_modules(picture_libraries REQUIRED IMPORTED_TARGET pangocairo libpng)

# bachi-chart runs it from ../libexec/bachi, in the build tree as when installed.
add_executable(chart-picture
    ../tool.c heading.c labels.c main.c notes.c page.c pen.c png_stream.c row.c totals.c)
set_target_properties(chart-picture PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/bachi")
target_link_libraries(chart-picture PRIVATE bachi_taiko PkgConfig::picture_libraries PkgConfig::jansson)
add_dependencies(bachi-chart chart-picture)
