# The wheel's native module. pip comes here through pyproject.toml.
set(YATZ_PREBUILT "" CACHE PATH "A finished build of this same source, whose libraries save compiling them again")

find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  message(FATAL_ERROR "yatz needs Python 3.10 or newer, with its headers. Debian calls them: python3-dev")
endif()
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

# What differs between Python's versions is left to the package nanobind-backend, so one wheel serves them all.
nanobind_add_module(_native BACKEND_MODULE nanobind_backend NB_SUPPRESS_WARNINGS NOMINSIZE native/interrupt.cpp
                    native/module.cpp)
target_compile_definitions(_native PRIVATE YATZ_VERSION="${PROJECT_VERSION}")
target_include_directories(_native PRIVATE "${PROJECT_SOURCE_DIR}/engine/include" "${PROJECT_SOURCE_DIR}/solver/include")
target_link_options(_native PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map")
set_target_properties(_native PROPERTIES INSTALL_RPATH "$ORIGIN/libs" BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS _native LIBRARY DESTINATION yatz)
install(FILES "${PROJECT_SOURCE_DIR}/data/protocol.schema.json" DESTINATION yatz)

# As files, since the targets would bring the system's shared libraries with them.
foreach(folder bindings/session service solver engine)
  get_filename_component(name "${folder}" NAME)
  if(YATZ_PREBUILT)
    target_link_libraries(_native PRIVATE "${YATZ_PREBUILT}/${folder}/libyatz_${name}.a")
  else()
    target_link_libraries(_native PRIVATE $<TARGET_FILE:yatz_${name}>)
    add_dependencies(_native yatz_${name})
  endif()
endforeach()

# The wheel carries each shared library, renamed: libtbb.so.12 becomes yz-tbb.so.12.
foreach(library TBB::tbb fmt::fmt yatz::zstd yatz::uchardet yatz::utf8proc)
  get_target_property(file ${library} LOCATION)
  if(NOT file MATCHES "\\.a$")
    execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${file}" OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
    if(NOT headers MATCHES "SONAME +lib([^\n]+)")
      message(FATAL_ERROR "${file} is not a shared library that the wheel can carry.")
    endif()
    set(copy "${CMAKE_CURRENT_BINARY_DIR}/yz-${CMAKE_MATCH_1}")
    execute_process(COMMAND "${Python_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/private_copy.py" "${file}"
                            "lib${CMAKE_MATCH_1}" "${copy}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${copy}" DESTINATION yatz/libs)
    set(file "${copy}")
  endif()
  target_link_libraries(_native PRIVATE "${file}")
endforeach()
