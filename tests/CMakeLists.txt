# The naive references and the makers of test grids, which the fuzzers use too.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(floodfront_test_support STATIC ${support_sources})
target_include_directories(floodfront_test_support PUBLIC .)
target_link_libraries(floodfront_test_support PUBLIC floodfront floodfront_internal)
set_property(SOURCE support/shared_data.cpp
             PROPERTY COMPILE_DEFINITIONS FLOODFRONT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(NOT FLOODFRONT_TESTS)
  return()
endif()

FetchContent_Declare(googletest GIT_REPOSITORY https://github.com/google/googletest.git GIT_TAG release-1.12.1
                     GIT_SHALLOW ON FIND_PACKAGE_ARGS NAMES GTest)
set(INSTALL_GTEST OFF)
FetchContent_MakeAvailable(googletest)

# One program for each layer. The program itself is tested from outside, in cli/.
foreach(layer base minesweeper expansion io jobs practice render)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
  if(sources)
    add_executable(${layer}_tests ${sources})
    target_link_libraries(${layer}_tests PRIVATE floodfront_test_support GTest::gtest_main)
    if(layer MATCHES "practice|render")
      target_link_libraries(${layer}_tests PRIVATE floodfront_${layer})
    endif()
    # Optimising assertions takes longer than running them; the heavy loops are in support/.
    target_compile_options(${layer}_tests PRIVATE -O0)
    add_test(NAME ${layer} COMMAND ${layer}_tests)
  endif()
endforeach()

# Built as a user would build it, with none of our include paths or definitions.
add_executable(release_1_0_tests release_1_0/cpp_program.cpp)
target_link_libraries(release_1_0_tests PRIVATE floodfront::floodfront)
target_compile_options(release_1_0_tests PRIVATE -O0)
add_test(NAME release_1_0 COMMAND release_1_0_tests)
