# Compiles files into a target: yatz_embed(TARGET FUNCTION BASE_DIR GLOB...) defines `Bundle FUNCTION()`.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(yatz_embed target function base)
    list(TRANSFORM ARGN PREPEND "${base}/" OUTPUT_VARIABLE globs)
    file(GLOB files CONFIGURE_DEPENDS ${globs})
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}_${function}.cpp")
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DBASE=${base}" "-DFILES=${files}"
              "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
    # In a target of its own, or the file would wait for the libraries below, and every source with it.
    add_custom_target(yatz_embed_${target}_${function} DEPENDS "${output}")
    add_dependencies(${target} yatz_embed_${target}_${function})
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
  endfunction()
  return()
endif()

set(entries "")
list(LENGTH FILES count)
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name "${BASE}" "${file}")
  file(SIZE "${file}" size)
  file(READ "${file}" bytes HEX)
  # Each match is slow, so one takes eight bytes. Zeros make up the last, and lie beyond the size.
  math(EXPR lacking "(8 - ${size} % 8) % 8")
  string(REPEAT 00 ${lacking} padding)
  string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" [[\\x\1\\x\2\\x\3\\x\4\\x\5\\x\6\\x\7\\x\8]] bytes "${bytes}${padding}")
  string(APPEND entries "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <array>
#include \"engine/text/embedded.hpp\"
namespace yatz {
Bundle ${FUNCTION}() {
  static constexpr std::array<EmbeddedFile, ${count}> kFiles{{
${entries}  }};
  return kFiles;
}
}
")
