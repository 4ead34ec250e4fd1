find_package(Boost 1.74 REQUIRED CONFIG)

# Everything but main(), so that tests can call it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|mpi/[a-z]*)\\.cpp$")
add_library(yatz_cli STATIC ${sources})
yatz_group(yatz_cli commands *.cpp)
yatz_group(yatz_cli play play/*.cpp terminal/*.cpp server/*.cpp)

# Linked statically where that can be, since each shared library adds to the time that every answer takes to start.
find_path(YATZ_EDIT_INCLUDE histedit.h REQUIRED)
foreach(name edit tinfo bsd md)
  find_library(YATZ_STATIC_${name} lib${name}.a)
  list(APPEND line_editing "${YATZ_STATIC_${name}}")
endforeach()
if(line_editing MATCHES NOTFOUND)
  find_library(YATZ_EDIT edit REQUIRED)
  set(line_editing "${YATZ_EDIT}")
endif()
target_include_directories(yatz_cli SYSTEM PRIVATE "${YATZ_EDIT_INCLUDE}")
target_link_libraries(yatz_cli PRIVATE ${line_editing})

foreach(header minizip/unzip.h pugixml.hpp)
  find_path(YATZ_INCLUDE_${header} ${header} REQUIRED)
  target_include_directories(yatz_cli SYSTEM PRIVATE "${YATZ_INCLUDE_${header}}")
endforeach()
foreach(name minizip z pugixml uchardet utf8proc)
  find_library(YATZ_FOR_FILES_${name} NAMES lib${name}.a ${name} REQUIRED)
  target_link_libraries(yatz_cli PRIVATE "${YATZ_FOR_FILES_${name}}")
endforeach()

find_path(YATZ_QR_INCLUDE qrencode.h)
find_library(YATZ_QR NAMES libqrencode.a qrencode)
if(YATZ_QR_INCLUDE AND YATZ_QR)
  target_include_directories(yatz_cli SYSTEM PRIVATE "${YATZ_QR_INCLUDE}")
  target_link_libraries(yatz_cli PRIVATE "${YATZ_QR}")
  target_compile_definitions(yatz_cli PRIVATE YATZ_QRENCODE)
else()
  message(WARNING "Without libqrencode, `yatz serve --host` shows no QR code.")
endif()
# After the static libraries, so that the engine's shared copies of them go unused.
target_link_libraries(yatz_cli PUBLIC yatz::service PRIVATE Boost::headers)

# Flags and terminal text take no time to run, and half as long to compile when barely optimised.
target_compile_options(yatz_cli PRIVATE $<$<CONFIG:Release>:-Og>)

function(yatz_program name main)
  # The linker keeps the first copy of a template that it meets, so the optimised objects go first.
  add_executable(${name} ${main} $<TARGET_OBJECTS:yatz_engine> $<TARGET_OBJECTS:yatz_solver> $<TARGET_OBJECTS:yatz_service>)
  target_link_libraries(${name} PRIVATE yatz_cli ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()
yatz_program(yatz main.cpp)
if(YATZ_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
  yatz_program(yatz-mpi mpi/main.cpp MPI::MPI_CXX)
  target_sources(yatz-mpi PRIVATE mpi/cores.cpp)
endif()

# Every folder of the page: not its tests and tools, nor what only the static site needs.
file(GLOB page_folders RELATIVE "${PROJECT_SOURCE_DIR}/web" CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/*")
list(FILTER page_folders EXCLUDE REGEX "\\.|^(node_modules|site|tests)$")
list(TRANSFORM page_folders APPEND /*.js)
yatz_embed(yatz_cli pageFiles "${PROJECT_SOURCE_DIR}/web" *.html *.svg *.js styles/*.css ${page_folders})
set_source_files_properties(server/http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                       COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
