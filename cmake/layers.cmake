# Targets from the layers, which are folders of src/.

# What every file of ours is compiled with. None of it reaches the library's users.
add_library(floodfront_internal INTERFACE)
target_compile_features(floodfront_internal INTERFACE cxx_std_20)
target_include_directories(floodfront_internal INTERFACE src include)
if(MSVC)
  # MSVC fuses no multiply-add under /fp:precise.
  target_compile_options(floodfront_internal INTERFACE /utf-8 /permissive- /Zc:preprocessor /bigobj /fp:precise)
  target_compile_definitions(floodfront_internal INTERFACE _CRT_SECURE_NO_WARNINGS)
else()
  # GCC 12 sees overlapping copies in plain std::string sums (its bug 105329), and takes the files of a unity
  # build for headers, in which a type of an unnamed namespace would be a slip.
  target_compile_options(floodfront_internal INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wno-psabi
                         "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-subobject-linkage>")
  # A fused multiply-add rounds differently, and not every processor has one.
  target_compile_options(floodfront_internal INTERFACE -ffp-contract=off)
endif()
if(WIN32)
  target_compile_definitions(floodfront_internal INTERFACE NOMINMAX=1 WIN32_LEAN_AND_MEAN)
endif()
# On Windows, GCC keeps AVX vectors on a stack that it has not aligned for them (its bug 54412).
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(floodfront_internal INTERFACE -Wa,-muse-unaligned-vector-move)
endif()
target_link_libraries(floodfront_internal INTERFACE floodfront_header_dependencies)

# Gives `target` every source of the layers in ARGN. A layer is compiled as one file, except for the kernels,
# which include themselves once for each instruction set, and the files that see the macros of <windows.h>.
# Of NAME_posix.cpp and NAME_windows.cpp, it gets the one for this system.
function(floodfront_add_sources target)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  foreach(codec IN LISTS FLOODFRONT_MISSING_CODECS)
    list(FILTER sources EXCLUDE REGEX "/src/io/codecs/${codec}/[^/]*$")
  endforeach()
  foreach(source IN LISTS sources)
    file(STRINGS ${source} is_kernel REGEX "hwy/foreach_target" LIMIT_COUNT 1)
    if(NOT is_kernel)
      file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR}/src ${source})
      string(REGEX MATCH "[^/]+" group ${path})
      if(path MATCHES "_windows\\.cpp$")
        string(APPEND group _windows)
      endif()
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${FLOODFRONT_UNITY} UNITY_BUILD_MODE GROUP)
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:floodfront_internal>)
endfunction()

function(floodfront_add_layer target type)
  add_library(${target} ${type})
  floodfront_add_sources(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                             VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# Offers `target` as floodfront::`name`. Within another project it is built only if something links it.
function(floodfront_publish target name)
  add_library(floodfront::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} LINKER_LANGUAGE CXX)
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT FLOODFRONT_INSTALL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${target} PRIVATE Threads::Threads)
endfunction()
