cmake_minimum_required(VERSION 3.25)
project(floodfront VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Least Minesweeper clicks and turn-based region growing, exact and fast")

option(FLOODFRONT_PROGRAM "Build the floodfront program" ${PROJECT_IS_TOP_LEVEL})
option(FLOODFRONT_PYTHON "Build the Python module, and the program with it" OFF)
option(FLOODFRONT_PLAYGROUND "Build the playground's engine, and with Emscripten its page" OFF)
option(FLOODFRONT_INSTALL "Add the rules for cmake --install and CPack" ${PROJECT_IS_TOP_LEVEL})
option(FLOODFRONT_TESTS "Build the tests" OFF)
option(FLOODFRONT_FUZZERS "Build the libFuzzer targets (Clang only)" OFF)
option(FLOODFRONT_STATIC "Link the program statically where possible, so that it starts sooner" OFF)
option(FLOODFRONT_UNITY "Compile the files of each layer as one, which halves the time" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
if(FLOODFRONT_PYTHON)
  set(FLOODFRONT_PROGRAM ON)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

floodfront_add_layer(floodfront_games OBJECT base minesweeper expansion)
target_compile_definitions(floodfront_games PRIVATE FLOODFRONT_VERSION="${PROJECT_VERSION}")

# Both public libraries hold the games, so either is enough by itself.
add_library(floodfront_core STATIC $<TARGET_OBJECTS:floodfront_games>)
floodfront_publish(floodfront_core core)

floodfront_add_layer(floodfront STATIC io jobs)
target_sources(floodfront PRIVATE $<TARGET_OBJECTS:floodfront_games>)
floodfront_publish(floodfront floodfront)
target_link_libraries(floodfront PRIVATE $<$<PLATFORM_ID:Windows>:ntdll>)
target_compile_definitions(floodfront PRIVATE FLOODFRONT_HAS_PNG=$<BOOL:${PNG_FOUND}>
                                              FLOODFRONT_HAS_TIFF=$<BOOL:${TIFF_FOUND}>)
target_link_libraries(floodfront PRIVATE "$<BUILD_INTERFACE:${FLOODFRONT_CODEC_LIBRARIES}>"
                                         "$<INSTALL_INTERFACE:${FLOODFRONT_CODEC_TARGETS}>")

if(FLOODFRONT_PROGRAM OR FLOODFRONT_PLAYGROUND)
  floodfront_add_layer(floodfront_render STATIC render)
  target_link_libraries(floodfront_render PUBLIC floodfront)
  include(viewer/embed.cmake)

  floodfront_add_layer(floodfront_practice STATIC practice)
  target_link_libraries(floodfront_practice PUBLIC floodfront)
endif()

if(FLOODFRONT_PROGRAM)
  add_executable(floodfront_program)
  floodfront_add_sources(floodfront_program cli)
  set_target_properties(floodfront_program PROPERTIES OUTPUT_NAME floodfront)
  target_link_libraries(floodfront_program PRIVATE floodfront_practice floodfront_render)
  target_link_options(floodfront_program PRIVATE ${FLOODFRONT_PROGRAM_LINK_OPTIONS})

  # These have no loops over cells that -O3 would help, and take far longer to compile with it.
  foreach(target floodfront_practice floodfront_program)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
  include(cmake/windows_program.cmake)
endif()

if(FLOODFRONT_PYTHON)
  add_subdirectory(python)
endif()
if(FLOODFRONT_PLAYGROUND)
  add_subdirectory(playground)
endif()
if(FLOODFRONT_INSTALL)
  include(cmake/install.cmake)
endif()

if(FLOODFRONT_TESTS OR FLOODFRONT_FUZZERS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(FLOODFRONT_FUZZERS)
  add_subdirectory(fuzz)
endif()
