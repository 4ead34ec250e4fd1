# Compiles files into a target: yatz_embed(TARGET FUNCTION BASE_DIR GLOB...) defines `Bundle FUNCTION()`.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(yatz_embed target function base)
    list(TRANSFORM ARGN PREPEND "${base}/" OUTPUT_VARIABLE globs)
    file(GLOB files CONFIGURE_DEPENDS ${globs})
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}_${function}.cpp")
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DBASE=${base}" "-DFILES=${files}"
              "-DOUTPUT=${output}" "-DWASM=${EMSCRIPTEN}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
    # In a target of its own, or the file would wait for the libraries below, and every source with it.
    add_custom_target(yatz_embed_${target}_${function} DEPENDS "${output}")
    add_dependencies(${target} yatz_embed_${target}_${function})
    target_sources(${target} PRIVATE "${output}")
    # Link-time optimisation could part the file's assembly from the code that refers to it.
    set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                                                       COMPILE_OPTIONS -fno-lto)
  endfunction()
  return()
endif()

# The assembler reads the files itself, which is far quicker than spelling out their bytes for the compiler.
set(symbol yatz_bytes_of_${FUNCTION})
set(includes "")
set(entries "")
set(offset 0)
list(LENGTH FILES count)
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name "${BASE}" "${file}")
  file(SIZE "${file}" size)
  string(APPEND includes ".incbin \"${file}\"\n")
  string(APPEND entries "    {\"${name}\", {${symbol} + ${offset}, ${size}}},\n")
  math(EXPR offset "${offset} + ${size}")
endforeach()
if(WASM)
  set(assembly ".section .rodata.${symbol},\"\",@\n${symbol}:\n${includes}.size ${symbol}, ${offset}")
else()
  # Each system has its own name for read-only data, but all have `.data`.
  set(assembly ".data\n${symbol}:\n${includes}.text")
endif()
file(WRITE "${OUTPUT}" "#include <array>
#include \"engine/text/embedded.hpp\"
asm(R\"asm(${assembly})asm\");
[[gnu::visibility(\"hidden\")]] extern const char ${symbol}[${offset}] asm(\"${symbol}\");
namespace yatz {
Bundle ${FUNCTION}() {
  static constexpr std::array<EmbeddedFile, ${count}> kFiles{{
${entries}  }};
  return kFiles;
}
}
")
