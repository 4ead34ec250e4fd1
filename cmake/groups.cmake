# With g++, a target is compiled as a few groups of files. Each group repeats some work, so a build from nothing
# has only a hot and a cold one. With YATZ_QUICK_EDITS it has the named groups, of about fifteen seconds each, and
# an edit costs one. Other compilers take each target as one file, which suits the linter and the sanitizers.
option(YATZ_QUICK_EDITS "Compile in smaller groups: a slower first build, and quicker ones after an edit" OFF)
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
  # An edit to one of these would rebuild every group.
  if(NOT YATZ_QUICK_EDITS)
    target_precompile_headers(yatz_headers PRIVATE engine/notation/names.hpp engine/rules/moves.hpp engine/text/json.hpp
                              engine/text/json_writer.hpp engine/text/text.hpp)
  endif()
endif()

# yatz_group(TARGET NAME [COLD] GLOB...) makes a group of the files that match, taking them from earlier groups.
# So a target's first group names every file, and keeps those that no other claims.
# g++ inlines only within a group, so a hot loop belongs with what it calls. COLD code is barely optimised.
function(yatz_group target name)
  if(NOT YATZ_GROUPS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 2 group COLD "" "")
  if(group_COLD AND NOT YATZ_QUICK_EDITS)
    set(name cold)
  elseif(NOT YATZ_QUICK_EDITS)
    set(name hot)
  endif()
  file(GLOB_RECURSE files ${group_UNPARSED_ARGUMENTS})
  set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${name})
  # The linker keeps the first copy of a template that it meets, so the optimised files go first.
  get_target_property(sources ${target} SOURCES)
  set(others ${sources})
  list(REMOVE_ITEM others ${files})
  list(REMOVE_ITEM sources "" ${others})
  if(group_COLD)
    set_property(TARGET ${target} PROPERTY SOURCES ${others} ${sources})
  else()
    set_property(TARGET ${target} PROPERTY SOURCES ${sources} ${others})
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP POSITION_INDEPENDENT_CODE ON)
  target_precompile_headers(${target} REUSE_FROM yatz_headers)
  if(group_COLD)
    # At this level g++ takes the contents of an empty std::optional for a value that is read unset.
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${name}_cxx.cxx"
                                PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-Og;-Wno-maybe-uninitialized>")
  endif()
endfunction()
