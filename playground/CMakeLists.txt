# The engine is the browser's front end. Any compiler builds it, so that the linters can read it.
file(GLOB engine_sources CONFIGURE_DEPENDS engine/*.cpp)
add_library(floodfront_engine OBJECT ${engine_sources})
target_include_directories(floodfront_engine PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(floodfront_engine PRIVATE floodfront_internal)
set_target_properties(floodfront_engine PROPERTIES UNITY_BUILD ${FLOODFRONT_UNITY} UNITY_BUILD_BATCH_SIZE 0)
if(NOT EMSCRIPTEN)
  return()
endif()
if(NOT PNG_FOUND)
  message(FATAL_ERROR "The playground needs libpng for WebAssembly. scripts/playground builds it.")
endif()

# A page runs no programs, so it takes only this much of `practice`.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB problems CONFIGURE_DEPENDS ${src}/practice/problems/*.cpp)
target_sources(floodfront_engine PRIVATE ${problems} ${src}/practice/judge.cpp ${src}/practice/naming.cpp
                                         ${src}/practice/shrinker.cpp)

# Nor does it grow by distance, which needs vectors of doubles that Highway 1.0 lacks for WebAssembly.
file(GLOB_RECURSE growth CONFIGURE_DEPENDS ${src}/expansion/distance/*.cpp)
set_source_files_properties(${growth} DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES HEADER_FILE_ONLY ON)

# The kernels need their loops unrolled. For the rest, -O2 is smaller and compiles sooner.
target_compile_options(floodfront_games PRIVATE -O3)

# The module is never loaded beside others, and plain code is smaller.
set_target_properties(floodfront floodfront_games floodfront_render PROPERTIES POSITION_INDEPENDENT_CODE OFF)

add_executable(floodfront_wasm)
target_link_libraries(floodfront_wasm PRIVATE floodfront_engine floodfront_render)
# A link above -O1 runs Binaryen, and conda-forge's is too old for its Emscripten.
target_link_options(floodfront_wasm PRIVATE
  -O1 --no-entry -Wl,--strip-all -sASSERTIONS=0 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sMODULARIZE -sEXPORT_NAME=startEngine -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB
  -sEXPORTED_FUNCTIONS=_floodfront_argument,_floodfront_call -sEXPORTED_RUNTIME_METHODS=ccall,HEAPU8)

floodfront_imports(viewer_imports viewer ${PROJECT_SOURCE_DIR}/viewer)
floodfront_imports(page_imports playground ${CMAKE_CURRENT_SOURCE_DIR}/page)
set(imports ${CMAKE_CURRENT_BINARY_DIR}/imports.txt)
file(WRITE ${imports} "${viewer_imports},${page_imports}")

find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB parts CONFIGURE_DEPENDS *.js page/* ${PROJECT_SOURCE_DIR}/viewer/*.css)
set(page ${PROJECT_BINARY_DIR}/floodfront.html)
add_custom_command(OUTPUT ${page} DEPENDS floodfront_wasm assemble.py ${imports} ${parts}
                   COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/assemble.py
                           $<TARGET_FILE:floodfront_wasm> ${imports} ${EMSCRIPTEN_ROOT_PATH} ${page})
add_custom_target(floodfront_page ALL DEPENDS ${page})
