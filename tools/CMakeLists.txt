# GLib alone: loading GIO and its libraries would take longer than reading a chart.
pkg_check_modules(glib_core REQUIRED IMPORTED_TARGET glib-2.0)

add_executable(bachi-chart check.c hits_file.c info.c main.c picture.c simulate.c tool.c verify.c)
target_link_libraries(bachi-chart PRIVATE bachi_chart_files bachi_taiko PkgConfig::glib_core PkgConfig::jansson)

add_subdirectory(picture)
