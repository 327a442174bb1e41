include(${CMAKE_CURRENT_LIST_DIR}/header_libraries.cmake)

find_package(Threads REQUIRED)

# Each codec is a folder of src/io/codecs, and is left out if its library is missing.
set(FLOODFRONT_CODEC_TARGETS "")
set(FLOODFRONT_MISSING_CODECS "")
find_package(PNG QUIET)
find_package(TIFF 4.5 QUIET)
foreach(codec PNG TIFF)
  string(TOLOWER ${codec} name)
  if(${codec}_FOUND)
    list(APPEND FLOODFRONT_CODEC_TARGETS ${codec}::${codec})
  else()
    list(APPEND FLOODFRONT_MISSING_CODECS ${name})
    message(STATUS "floodfront: building without ${codec} files. For them, install lib${name}-dev (Debian, Ubuntu), "
                   "lib${name}-devel (Fedora) or lib${name} (Homebrew, conda-forge); libtiff must be 4.5 or later.")
  endif()
endforeach()
set(FLOODFRONT_CODEC_LIBRARIES ${FLOODFRONT_CODEC_TARGETS})
set(FLOODFRONT_PROGRAM_LINK_OPTIONS "")

# Loading libtiff, its codecs and libstdc++ takes longer than solving a contest input.
if(FLOODFRONT_STATIC AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT FLOODFRONT_MISSING_CODECS)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(FLOODFRONT_IMAGES QUIET libtiff-4 libpng)
    include(CheckCXXSourceCompiles)
    block()
      set(CMAKE_REQUIRED_LINK_OPTIONS -static)
      set(CMAKE_REQUIRED_LIBRARIES ${FLOODFRONT_IMAGES_STATIC_LDFLAGS})
      check_cxx_source_compiles([[
        #include <png.h>
        #include <tiffio.h>
        int main() { return TIFFOpen("", "r") != nullptr && png_access_version_number() > 0; }
      ]] FLOODFRONT_LINKS_STATICALLY)
    endblock()
  endif()
  if(FLOODFRONT_LINKS_STATICALLY)
    set(FLOODFRONT_CODEC_LIBRARIES ${FLOODFRONT_IMAGES_STATIC_LDFLAGS})
    set(FLOODFRONT_PROGRAM_LINK_OPTIONS -static)
  endif()
endif()
