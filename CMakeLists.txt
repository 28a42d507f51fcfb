cmake_minimum_required(VERSION 3.22)
project(Bachi VERSION 0.1.0 DESCRIPTION "A Taiko drum game that plays TJA charts" LANGUAGES C)

option(BACHI_STRICT "Treat compiler warnings as errors" OFF)
option(BACHI_TESTS "Build the tests and the benchmark" OFF)
set(BACHI_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_definitions(_GNU_SOURCE BACHI_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra $<$<BOOL:${BACHI_STRICT}>:-Werror>)
if(BACHI_SANITIZE)
    add_compile_options(-fsanitize=${BACHI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${BACHI_SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET gio-2.0)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

if(BACHI_TESTS)
    enable_testing()
    pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
endif()

# For file(GLOB), which would read a bracket in the checkout's path as part of the pattern.
string(REPLACE "[" "[[]" source_pattern "${PROJECT_SOURCE_DIR}")

# What a player needs.
add_custom_target(programs)

add_subdirectory(sdk)
add_subdirectory(tools)
add_subdirectory(host)
add_subdirectory(plugins)
add_dependencies(programs bachi bachi-chart bachi_plugins)
include(packaging/install.cmake)

if(BACHI_TESTS)
    add_subdirectory(tests)
endif()
