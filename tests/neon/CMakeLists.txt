# The kernels and their tests alone, for scripts/test-neon. Unlike the main build, this needs no
# libraries that are compiled for the target.
cmake_minimum_required(VERSION 3.25)
project(floodfront_kernel_tests CXX)

set(CMAKE_CXX_STANDARD 20)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
include(${root}/cmake/header_libraries.cmake)
set(googletest /usr/src/googletest/googletest)

set(patterns
    src/grid/*.cpp src/minesweeper/*.cpp src/expansion/*.cpp
    src/io/boards/text_boards.cpp src/formats/board_text/*.cpp src/io/text/csv.cpp src/io/games/game_grid.cpp
    src/io/games/game_rows.cpp src/io/games/owners_text.cpp src/formats/input*.cpp src/formats/j*.cpp
    src/io/text/lines.cpp src/io/text/numbers.cpp src/io/text/words.cpp
    tests/support/chord_problems.cpp tests/support/games.cpp tests/support/naive_*.cpp
    tests/support/shared_data.cpp)
list(TRANSFORM patterns PREPEND ${root})
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${patterns})
set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -O2)

set(patterns grid/*.cpp minesweeper/*.cpp expansion/*.cpp formats/*text_test.cpp)
list(TRANSFORM patterns PREPEND ${root}tests/)
file(GLOB tests CONFIGURE_DEPENDS ${patterns})

add_executable(kernel_tests ${kernels} ${tests} ${googletest}/src/gtest-all.cc ${googletest}/src/gtest_main.cc)
target_include_directories(kernel_tests PRIVATE ${root}include ${root}src ${root}tests ${googletest}
                                                ${googletest}/include)
target_compile_definitions(kernel_tests PRIVATE FLOODFRONT_VERSION="0" FLOODFRONT_SOURCE_DIR="${root}")
target_link_libraries(kernel_tests PRIVATE floodfront_header_dependencies)
