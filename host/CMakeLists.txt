find_package(glfw3 3.3 REQUIRED)
pkg_check_modules(drawing REQUIRED IMPORTED_TARGET cglm pangocairo librsvg-2.0 gdk-pixbuf-2.0)
pkg_check_modules(binaries REQUIRED IMPORTED_TARGET libelf libdw)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(ini REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_search_module(lua REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua>=5.4)

# --reproducible uses the specification that comes with glad, so the build needs no network.
find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_dir "${CMAKE_CURRENT_BINARY_DIR}/glad")
add_custom_command(OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
    COMMAND "${GLAD_PROGRAM}" --quiet --reproducible --api gl:core=3.3 --extensions=GL_ARB_ES2_compatibility --out-path "${glad_dir}" c
    VERBATIM)
add_library(glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
target_link_libraries(glad PUBLIC ${CMAKE_DL_LIBS})

# Apart, as the sound engine needs it and nothing else of the host.
add_library(bachi_host_language STATIC core/language.c)
target_include_directories(bachi_host_language PUBLIC .)
target_link_libraries(bachi_host_language PUBLIC PkgConfig::glib)

# Apart, as bachi-chart needs it too, and links GLib without GIO.
pkg_check_modules(glib_alone REQUIRED IMPORTED_TARGET glib-2.0)
add_library(bachi_chart_files STATIC services/chart_files/chart_files.c
    services/chart_files/listing.c services/chart_files/mangling.c core/paths.c)
target_include_directories(bachi_chart_files PUBLIC .)
target_link_libraries(bachi_chart_files PUBLIC PkgConfig::glib_alone)

add_subdirectory(services/audio)

# All of the host but main(), so that unit tests can link it.
file(GLOB_RECURSE host_sources CONFIGURE_DEPENDS "${source_pattern}/host/*.c")
list(FILTER host_sources EXCLUDE REGEX "/host/(main\\.c|core/(language|paths)\\.c|services/(audio|chart_files)/)")
add_library(bachi_host STATIC ${host_sources})
target_include_directories(bachi_host PUBLIC .)
target_compile_definitions(bachi_host PUBLIC GLFW_INCLUDE_NONE)
target_link_libraries(bachi_host PUBLIC bachi_sdk bachi_taiko bachi_chart_files bachi_host_audio glad glfw PkgConfig::drawing
    PkgConfig::archive PkgConfig::binaries PkgConfig::ini PkgConfig::lua PkgConfig::glib PkgConfig::jansson PkgConfig::sqlite m)

add_executable(bachi main.c)
target_link_libraries(bachi PRIVATE bachi_host)

# The build folder has the shape of an installed tree, with links in place of copies.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/bachi")
foreach(folder skins songs sdk/lua sdk/template)
    cmake_path(GET folder FILENAME name)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/share/bachi/${name}" SYMBOLIC)
endforeach()
