# The service as three WebAssembly modules: a scorepad's methods, every method, and that without SIMD.
# scripts/build-web runs this.
set(root "${PROJECT_SOURCE_DIR}")

# These libraries work as headers alone. Linking to each keeps the host's own C headers out of the way.
set(headers "${CMAKE_CURRENT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${headers}")
foreach(header fmt/format.h nlohmann/json.hpp hwy/highway.h Eigen/Core xxhash.h)
  string(REGEX REPLACE "/.*" "" top "${header}")
  find_path(YATZ_HOST_${top} "${header}" PATHS /usr/include /usr/local/include PATH_SUFFIXES eigen3
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${YATZ_HOST_${top}}/${top}" "${headers}/${top}" SYMBOLIC)
endforeach()

set(CMAKE_CXX_FLAGS_RELEASE -DNDEBUG)
include_directories("${root}" "${root}/engine/include" "${root}/solver/include")
include_directories(SYSTEM "${headers}" compat)
add_compile_definitions(FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','" FMT_USE_LONG_DOUBLE=0 JSON_NO_IO
                        YATZ_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -ffp-contract=off -fconstexpr-steps=50000000 -fwasm-exceptions
                    "SHELL:-include ${CMAKE_CURRENT_SOURCE_DIR}/compat/bit_cast.hpp")

# Only the solver's loops are built for speed, and twice. The rest is built once, for size.
file(GLOB_RECURSE engine CONFIGURE_DEPENDS "${root}/engine/*.cpp")
list(FILTER engine EXCLUDE REGEX "/engine/(text/native|import)/[^/]*$")
file(GLOB import CONFIGURE_DEPENDS "${root}/engine/import/*.cpp")
file(GLOB_RECURSE service CONFIGURE_DEPENDS "${root}/service/*.cpp")
set(study ${service})
list(FILTER study INCLUDE REGEX "/service/study/[^/]*$")
list(FILTER service EXCLUDE REGEX "/service/study/[^/]*$")
file(GLOB_RECURSE solver CONFIGURE_DEPENDS "${root}/solver/*.cpp")
file(GLOB skin CONFIGURE_DEPENDS exports.cpp platform/*.cpp)
set(no_study "${root}/service/study/methods.cpp" no_import.cpp)
list(FILTER solver EXCLUDE REGEX "/solver/platform/(cgroup|descriptors|environment|files|folder|frames|growing_file)\\.cpp$")
set(loop_files
    "/solver/(kernel/|sweep/|turn/|win/(band|bar|chance_table|knot_outlook|knot_solver|moment_outlook)|duel/tile|stats/forward|card/(card_turn|card_values|trials)|play/careless|table/(residuals|value_codec)|learn/(estimate|network))[^/]*$")
set(loops ${solver})
list(FILTER loops INCLUDE REGEX "${loop_files}")
list(FILTER solver EXCLUDE REGEX "${loop_files}")
set_source_files_properties("${root}/solver/kernel/kernel.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

foreach(part engine import solver service study no_study skin)
  add_library(${part} OBJECT ${${part}})
  target_compile_options(${part} PRIVATE -Oz)
endforeach()
# The page has its own words before any module loads, and only the terminal has help. The small module is
# given the reader's language as it starts, so that nobody downloads the others.
yatz_embed(study engineData "${root}/data" families.json names.json rulesets/*.json)
yatz_embed(no_study engineData "${root}/data" families.json names.json rulesets/*.json)
yatz_embed(import importData "${root}/data" terms.json)
yatz_embed_locales(study help)
yatz_embed_locales(no_study LIGHT help app ask house pad page replay study review server learn)
target_compile_definitions(no_study PRIVATE YATZ_SMALL_MODULE=true)
yatz_embed(engine schemaParts "${YATZ_SCHEMA_DIR}" ${YATZ_SCHEMA_PARTS})
yatz_embed(service reportFiles "${root}/web/styles" report.css)
yatz_embed(study shippedCards "${root}/data/cards" *.json)

add_library(simd_loops OBJECT ${loops})
add_library(plain_loops OBJECT ${loops})
target_compile_options(simd_loops PRIVATE -O2 -finline-functions -msimd128)
target_compile_options(plain_loops PRIVATE -O2 -finline-functions)

# The linker drops whatever no method of the module needs.
function(yatz_module name loops methods)
  add_executable(${name} $<TARGET_OBJECTS:${loops}>)
  target_link_libraries(${name} PRIVATE engine solver service skin ${methods})
  # No generated JavaScript: service.js supplies the few imports.
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_link_options(${name} PRIVATE -Oz -fwasm-exceptions ${ARGN} --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
                      -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sTOTAL_STACK=4MB
                      -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 -Wl,--wrap=getentropy)
endfunction()
yatz_module(simd simd_loops no_study -msimd128)
yatz_module(full simd_loops "study;import" -msimd128)
yatz_module(plain plain_loops "study;import")
