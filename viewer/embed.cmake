# Sets `result` to the entries of an import map for the modules in a folder. Each is a data: URL. Such a URL has
# no folder, so imports say "PREFIX/NAME.js".
function(floodfront_imports result prefix folder)
  file(GLOB modules CONFIGURE_DEPENDS ${folder}/*.js)
  list(REMOVE_ITEM modules ${folder}/eslint.config.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${modules})
  set(imports "")
  foreach(module IN LISTS modules)
    file(READ ${module} text)
    # What a URL, a JSON string or a script element would take for its own.
    foreach(character "%" "#" "\n" "\r" "\t" "\"" "<" "\\")
      string(HEX "${character}" code)
      string(REPLACE "${character}" "%${code}" text "${text}")
    endforeach()
    cmake_path(GET module FILENAME name)
    string(APPEND imports ",\n\"${prefix}/${name}\": \"data:text/javascript,${text}\"")
  endforeach()
  string(SUBSTRING "${imports}" 1 -1 imports)
  set(${result} "${imports}" PARENT_SCOPE)
endfunction()

# Puts the viewer's files into one page, and embeds that in floodfront_render.
block()
  set(viewer ${CMAKE_CURRENT_LIST_DIR})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${viewer}/index.html ${viewer}/base.css
                                                                ${viewer}/style.css)

  floodfront_imports(imports viewer ${viewer})
  file(READ ${viewer}/base.css base)
  file(READ ${viewer}/style.css style)
  file(READ ${viewer}/index.html page)
  string(REPLACE "/*STYLE*/" "${base}${style}" page "${page}")
  string(REPLACE "/*MODULES*/" "${imports}" page "${page}")
  # MSVC limits the length of one literal, so each line gets its own.
  string(REGEX REPLACE "\n|%0a" "\\0)page\" R\"page(" page "${page}")
  string(REPLACE "/*DATA*/" ")page\";\nconst std::string_view kViewerTail = R\"page(" page "${page}")

  set(source ${PROJECT_BINARY_DIR}/viewer/embedded.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "render/page.hpp"

namespace floodfront::render {
const std::string_view kViewerHead = R"page(@page@)page";
}
]])
  set_property(SOURCE ${source} PROPERTY COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-Wno-overlength-strings>)
  target_sources(floodfront_render PRIVATE ${source})
endblock()
