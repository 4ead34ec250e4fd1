# Defines yatz::zstd, yatz::uchardet and yatz::utf8proc. Some systems ship them with no CMake config, so this
# looks for their files.
foreach(header zstd.h uchardet/uchardet.h utf8proc.h)
  get_filename_component(name ${header} NAME_WE)
  find_path(YATZ_INCLUDE_${name} ${header})
  find_library(YATZ_LIBRARY_${name} ${name})
  if(YATZ_INCLUDE_${name} AND YATZ_LIBRARY_${name} AND NOT TARGET yatz::${name})
    add_library(yatz::${name} UNKNOWN IMPORTED)
    set_target_properties(yatz::${name} PROPERTIES IMPORTED_LOCATION "${YATZ_LIBRARY_${name}}"
                                                   INTERFACE_INCLUDE_DIRECTORIES "${YATZ_INCLUDE_${name}}")
  endif()
endforeach()
