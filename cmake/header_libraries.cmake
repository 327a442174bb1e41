# The libraries that are used through their headers: the system's copy of each, else a pinned download.
include(FetchContent)

add_library(floodfront_header_dependencies INTERFACE)

# Makes `header` of a library that is used through its headers alone available to our sources.
function(floodfront_use_headers name header folder repository tag)
  find_path(FLOODFRONT_${name}_INCLUDE ${header} PATH_SUFFIXES utf8cpp)
  set(include ${FLOODFRONT_${name}_INCLUDE})
  if(NOT include)
    # SOURCE_SUBDIR names no real folder, so the library's own build is left out.
    FetchContent_Declare(floodfront_${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
                         GIT_SHALLOW ON SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(floodfront_${name})
    set(include ${floodfront_${name}_SOURCE_DIR}/${folder})
  endif()
  target_include_directories(floodfront_header_dependencies SYSTEM INTERFACE ${include})
endfunction()

floodfront_use_headers(highway hwy/highway.h . google/highway 1.0.3)
floodfront_use_headers(fmt fmt/format.h include fmtlib/fmt 9.1.0)
floodfront_use_headers(utfcpp utf8/checked.h source nemtrif/utfcpp v3.2.3)
floodfront_use_headers(fast_float fast_float/fast_float.h include fastfloat/fast_float v3.9.0)
floodfront_use_headers(json nlohmann/json.hpp include nlohmann/json v3.11.2)
if(FLOODFRONT_PROGRAM)
  floodfront_use_headers(cli11 CLI/App.hpp include CLIUtils/CLI11 v2.1.2)
endif()

# Highway compiles the sets that src/base/simd.cpp knows, with no feature that it does not test for.
# Its debug checks would need its library.
target_compile_definitions(floodfront_header_dependencies INTERFACE
  FMT_HEADER_ONLY HWY_IS_DEBUG_BUILD=0 HWY_COMPILE_ALL_ATTAINABLE HWY_DISABLE_PCLMUL_AES HWY_DISABLE_F16C
  "HWY_DISABLED_TARGETS=~(HWY_SCALAR|HWY_EMU128|HWY_SSE4|HWY_AVX2|HWY_AVX3|HWY_NEON|HWY_WASM)")
