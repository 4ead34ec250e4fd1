file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
yatz_library(solver ${sources})
yatz_group(yatz_solver core *.cpp)
yatz_group(yatz_solver platform platform/*.cpp table/checker.cpp table/residuals.cpp table/verify.cpp)
yatz_group(yatz_solver learn learn/*.cpp)
yatz_group(yatz_solver win win/*.cpp duel/*.cpp source/*.cpp)
yatz_group(yatz_solver play play/*.cpp stats/*.cpp)
yatz_group(yatz_solver card card/*.cpp)
yatz_group(yatz_solver files COLD platform/cgroup.cpp platform/descriptors.cpp platform/environment.cpp platform/f*.cpp
           platform/growing_file.cpp store/cache.cpp store/s*.cpp store/table_note.cpp table/saved_pieces.cpp)
yatz_group(yatz_solver steering COLD card/examples.cpp card/search.cpp duel/whole_duel.cpp source/chances.cpp
           source/outlooks.cpp stats/statistics.cpp)
yatz_group(yatz_solver teach COLD teach/*.cpp review/*.cpp results/*.cpp explain/*.cpp)
target_include_directories(yatz_solver SYSTEM PRIVATE "${YATZ_HIGHWAY_INCLUDE}" "${YATZ_XXHASH_INCLUDE}")
target_link_libraries(yatz_solver
  PUBLIC yatz::engine
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:Eigen3::Eigen> fmt::fmt TBB::tbb
          yatz::zstd)
yatz_embed(yatz_solver shippedWeights "${PROJECT_SOURCE_DIR}/data/weights" *.yatz)
yatz_embed(yatz_solver shippedStatistics "${PROJECT_SOURCE_DIR}/data/statistics" *.yatz)
# Unoptimised, the kernel is a hundred times slower, which not even a debug build can use.
set_source_files_properties(kernel/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                                                         COMPILE_OPTIONS -O2)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ would put off each addition of a long sum until its end, and keep the terms on the stack meanwhile.
  set_property(SOURCE kernel/kernel.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-tree-ter)
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  # Highway marks its NEON types as needing the cipher extension. No such instruction is emitted.
  set_property(SOURCE kernel/kernel.cpp APPEND PROPERTY COMPILE_OPTIONS -march=armv8-a+crypto)
endif()
