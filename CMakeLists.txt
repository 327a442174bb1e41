cmake_minimum_required(VERSION 3.25)
project(floodfront VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Least Minesweeper clicks and turn-based region growing, exact and fast")

option(FLOODFRONT_PROGRAM "Build the floodfront program" ${PROJECT_IS_TOP_LEVEL})
option(FLOODFRONT_PYTHON "Build the Python module, and the program with it" OFF)
option(FLOODFRONT_INSTALL "Add the rules for cmake --install and CPack" ${PROJECT_IS_TOP_LEVEL})
option(FLOODFRONT_TESTS "Build the tests" OFF)
option(FLOODFRONT_FUZZERS "Build the libFuzzer targets (Clang only)" OFF)
option(FLOODFRONT_STATIC "Link the program statically where possible, so that it starts sooner" OFF)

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

# What every file of ours is compiled with. None of it reaches the library's users.
add_library(floodfront_internal INTERFACE)
target_compile_features(floodfront_internal INTERFACE cxx_std_20)
target_include_directories(floodfront_internal INTERFACE src include)
# GCC 12 sees overlapping copies in plain std::string sums (its bug 105329).
target_compile_options(floodfront_internal INTERFACE -Wall -Wextra -Wshadow -Wno-psabi
                                                     $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
target_link_libraries(floodfront_internal INTERFACE floodfront_header_dependencies)

# The sources of whole layers, which are folders of src/.
function(floodfront_layer_sources result)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

floodfront_layer_sources(library_sources grid minesweeper expansion formats)
add_library(floodfront STATIC ${library_sources})
add_library(floodfront::floodfront ALIAS floodfront)
set_target_properties(floodfront PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                            VISIBILITY_INLINES_HIDDEN ON)
target_compile_features(floodfront PUBLIC cxx_std_20)
target_include_directories(floodfront PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(floodfront PRIVATE $<BUILD_INTERFACE:floodfront_internal> Threads::Threads
                                         "$<BUILD_INTERFACE:${FLOODFRONT_IMAGE_LIBRARIES}>"
                                         "$<INSTALL_INTERFACE:PNG::PNG;TIFF::TIFF>")
set_property(SOURCE src/grid/version.cpp PROPERTY COMPILE_DEFINITIONS FLOODFRONT_VERSION="${PROJECT_VERSION}")

if(FLOODFRONT_PROGRAM)
  # The layers above the library, which the program, the tests and the Python module share.
  floodfront_layer_sources(tool_sources practice render)
  add_library(floodfront_tools STATIC ${tool_sources})
  set_target_properties(floodfront_tools PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(floodfront_tools PUBLIC floodfront floodfront_internal)
  # Pictures are encoded by libpng, and the data of pages by the zlib that comes with it.
  target_link_libraries(floodfront_tools PRIVATE ${FLOODFRONT_IMAGE_LIBRARIES})
  include(viewer/embed.cmake)

  floodfront_layer_sources(program_sources cli)
  add_executable(floodfront_program ${program_sources})
  set_target_properties(floodfront_program PROPERTIES OUTPUT_NAME floodfront)
  target_link_libraries(floodfront_program PRIVATE floodfront_tools)
  target_link_options(floodfront_program PRIVATE ${FLOODFRONT_PROGRAM_LINK_OPTIONS})
endif()

if(FLOODFRONT_PYTHON)
  add_subdirectory(python)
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
