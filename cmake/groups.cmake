# With g++, a target is compiled as a few groups of files, so that an edit costs one group. Each group repeats
# some work, so they are no smaller than they need be: about fifteen seconds each. Other compilers take each
# target as one file, which suits the linter and the sanitizers, since they always start from nothing.
if(YATZ_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(YATZ_GROUPS ON)
  # Every group reads these, so they are compiled once. hands.hpp works out its tables while compiling.
  file(CONFIGURE OUTPUT headers.cpp CONTENT "")
  add_library(yatz_headers OBJECT "${PROJECT_BINARY_DIR}/headers.cpp")
  set_target_properties(yatz_headers PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  target_include_directories(yatz_headers PRIVATE engine/include)
  target_link_libraries(yatz_headers PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
  target_precompile_headers(yatz_headers PRIVATE <algorithm> <chrono> <cmath> <filesystem> <functional> <map> <mutex>
                            <set> <stop_token> <variant> <fmt/format.h> <nlohmann/json.hpp> engine/rules/hands.hpp)
endif()

# yatz_group(TARGET NAME [COLD] GLOB...) makes a group of the files that match, taking them from earlier groups.
# So a target's first group names every file, and keeps those that no other claims.
# g++ inlines only within a group, so a hot loop belongs with what it calls. COLD code is optimised less.
function(yatz_group target name)
  if(NOT YATZ_GROUPS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 2 group COLD "" "")
  file(GLOB_RECURSE files ${group_UNPARSED_ARGUMENTS})
  set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${name})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP POSITION_INDEPENDENT_CODE ON)
  target_precompile_headers(${target} REUSE_FROM yatz_headers)
  if(group_COLD)
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${name}_cxx.cxx"
                                PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()
