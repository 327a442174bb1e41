# Joins the viewer's files into one page, and embeds that in floodfront_render.
block()
  set(viewer ${CMAKE_CURRENT_LIST_DIR})
  # The modules become one, so each comes after those that it imports, and their top-level names differ.
  set(modules dom colours data scene marks panel chart expansion board stage transport main)
  list(TRANSFORM modules REPLACE ".+" "${viewer}/\\0.js")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${modules} ${viewer}/index.html ${viewer}/style.css)

  set(script "")
  foreach(module IN LISTS modules)
    file(READ ${module} text)
    string(REGEX REPLACE "import {[^}]*} from \"[^\"]*\";\n" "" text "${text}")
    string(APPEND script "${text}\n")
  endforeach()
  file(READ ${viewer}/style.css style)
  file(READ ${viewer}/index.html page)
  string(REPLACE "/*STYLE*/" "${style}" page "${page}")
  string(REPLACE "/*SCRIPT*/" "${script}" page "${page}")
  string(REPLACE "/*DATA*/" ")page\";\nconst std::string_view kViewerTail = R\"page(" page "${page}")

  set(source ${PROJECT_BINARY_DIR}/viewer/embedded.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "render/page.hpp"

namespace floodfront::render {
const std::string_view kViewerHead = R"page(@page@)page";
}
]])
  target_sources(floodfront_render PRIVATE ${source})
endblock()
