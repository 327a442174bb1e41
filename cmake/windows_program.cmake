# What the program needs on Windows: its manifest, wildcards, and as much stack as it has on Linux.
if(MINGW)
  enable_language(RC)
  # In a target of its own, since windres cannot take the definitions that the C++ sources get.
  add_library(floodfront_manifest OBJECT src/cli/floodfront.rc)
  set_property(SOURCE src/cli/floodfront.rc PROPERTY OBJECT_DEPENDS ${PROJECT_SOURCE_DIR}/src/cli/floodfront.manifest)
  target_link_libraries(floodfront_program PRIVATE floodfront_manifest)
  target_link_options(floodfront_program PRIVATE LINKER:--stack,8388608)
elseif(MSVC)
  target_sources(floodfront_program PRIVATE src/cli/floodfront.manifest)
  target_link_options(floodfront_program PRIVATE setargv.obj /STACK:8388608)
endif()
