find_package(doctest REQUIRED)

file(GLOB suites CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
set(cache "${CMAKE_CURRENT_BINARY_DIR}/cache")
add_executable(yatz_tests ${suites} ${support})
add_dependencies(yatz_tests yatz)
target_link_libraries(yatz_tests PRIVATE yatz_cli doctest::doctest yatz::zstd)
target_compile_definitions(yatz_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS YATZ_SOURCE="${PROJECT_SOURCE_DIR}"
                                              YATZ_PROGRAM="$<TARGET_FILE:yatz>" YATZ_TEST_CACHE="${cache}")
# Tests spend their time in the libraries, so their own code is compiled for a quick build.
target_compile_options(yatz_tests PRIVATE -O0)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  # There doctest names each test after its line, so tests of different files would clash.
  set_target_properties(yatz_tests PROPERTIES UNITY_BUILD OFF)
endif()
if(YATZ_SANITIZE)
  target_compile_options(yatz_tests PRIVATE -fno-sanitize=undefined)
else()
  set_source_files_properties(support/slow_solver.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)
endif()
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# No table may outlive the code that made it.
add_test(NAME empty-cache COMMAND "${CMAKE_COMMAND}" -E rm -rf "${cache}")
set_tests_properties(empty-cache PROPERTIES FIXTURES_SETUP cache)
foreach(suite IN LISTS suites)
  get_filename_component(name "${suite}" NAME_WE)
  string(REPLACE _test "" name "${name}")
  add_test(NAME ${name} COMMAND yatz_tests "--source-file=*/${name}_test.cpp")
  set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED cache FAIL_REGULAR_EXPRESSION "test cases: +0 " TIMEOUT 600)
endforeach()

# What each release answered and stored, and a program written against its headers.
add_test(NAME release-answers COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/release/replay.py" $<TARGET_FILE:yatz>)
set_tests_properties(release-answers PROPERTIES TIMEOUT 600)
if(YATZ_SANITIZE)
  set_tests_properties(release-answers PROPERTIES DISABLED ON)
endif()
add_executable(yatz_release_program release/0.1/program.cpp)
target_link_libraries(yatz_release_program PRIVATE yatz::solver)
target_compile_options(yatz_release_program PRIVATE -O0)
add_test(NAME release-program COMMAND yatz_release_program "${CMAKE_CURRENT_SOURCE_DIR}/release/0.1/stored/house.yatz")

add_executable(yatz_race EXCLUDE_FROM_ALL race.cpp)
target_link_libraries(yatz_race PRIVATE yatz::solver)

# So that the readers can be fuzzed in the sanitizers' own build.
if(YATZ_SANITIZE MATCHES address AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
  target_compile_options(yatz_engine PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endif()
add_executable(yatz_fuzz EXCLUDE_FROM_ALL fuzz/fuzz.cpp support/workbooks.cpp)
target_link_libraries(yatz_fuzz PRIVATE yatz_cli Eigen3::Eigen)
target_link_options(yatz_fuzz PRIVATE -fsanitize=fuzzer)
