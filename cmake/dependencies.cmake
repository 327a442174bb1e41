# The system's copy of each library where there is one, else a pinned download.
include(FetchContent)

find_package(Threads REQUIRED)
add_library(floodfront_header_dependencies INTERFACE)

# Makes `header` of a library that is used through its headers alone available to our sources.
function(floodfront_use_headers name header folder repository tag)
  find_path(FLOODFRONT_${name}_INCLUDE ${header})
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
floodfront_use_headers(json nlohmann/json.hpp include nlohmann/json v3.11.2)
if(FLOODFRONT_PROGRAM)
  floodfront_use_headers(cli11 CLI/App.hpp include CLIUtils/CLI11 v2.1.2)
endif()

# Highway compiles the sets that src/grid/simd.cpp knows, with no feature that it does not test for.
# Its debug checks would need its library.
target_compile_definitions(floodfront_header_dependencies INTERFACE
  FMT_HEADER_ONLY HWY_IS_DEBUG_BUILD=0 HWY_COMPILE_ALL_ATTAINABLE HWY_DISABLE_PCLMUL_AES HWY_DISABLE_F16C
  "HWY_DISABLED_TARGETS=~(HWY_SCALAR|HWY_EMU128|HWY_SSE4|HWY_AVX2|HWY_AVX3|HWY_NEON)")

find_package(PNG)
find_package(TIFF 4.5)
if(NOT PNG_FOUND)
  message(FATAL_ERROR "floodfront needs libpng with its headers. Install libpng-dev (Debian, Ubuntu), "
                      "libpng-devel (Fedora) or libpng (Homebrew, conda-forge).")
endif()
if(NOT TIFF_FOUND)
  message(FATAL_ERROR "floodfront needs libtiff 4.5 or later with its headers. Install libtiff-dev (Debian, "
                      "Ubuntu), libtiff-devel (Fedora) or libtiff (Homebrew, conda-forge).")
endif()
set(FLOODFRONT_IMAGE_LIBRARIES PNG::PNG TIFF::TIFF)
set(FLOODFRONT_PROGRAM_LINK_OPTIONS "")

# Loading libtiff, its codecs and libstdc++ takes longer than solving a contest input.
if(FLOODFRONT_STATIC AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(FLOODFRONT_IMAGES QUIET libtiff-4 libpng)
    include(CheckCXXSourceCompiles)
    block()
      set(CMAKE_REQUIRED_LINK_OPTIONS -static)
      set(CMAKE_REQUIRED_LIBRARIES ${FLOODFRONT_IMAGES_STATIC_LIBRARIES})
      check_cxx_source_compiles([[
        #include <png.h>
        #include <tiffio.h>
        int main() { return TIFFOpen("", "r") != nullptr && png_access_version_number() > 0; }
      ]] FLOODFRONT_LINKS_STATICALLY)
    endblock()
  endif()
  if(FLOODFRONT_LINKS_STATICALLY)
    set(FLOODFRONT_IMAGE_LIBRARIES ${FLOODFRONT_IMAGES_STATIC_LIBRARIES})
    set(FLOODFRONT_PROGRAM_LINK_OPTIONS -static)
  endif()
endif()
