include(${CMAKE_CURRENT_LIST_DIR}/header_libraries.cmake)

find_package(Threads REQUIRED)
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
