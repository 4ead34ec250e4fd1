# Defines yatz::zstd. Some systems ship zstd with no CMake config, so this looks for its files.
find_path(YATZ_ZSTD_INCLUDE zstd.h)
find_library(YATZ_ZSTD_LIBRARY zstd)
if(YATZ_ZSTD_INCLUDE AND YATZ_ZSTD_LIBRARY AND NOT TARGET yatz::zstd)
  add_library(yatz::zstd UNKNOWN IMPORTED)
  set_target_properties(yatz::zstd PROPERTIES IMPORTED_LOCATION "${YATZ_ZSTD_LIBRARY}"
                                              INTERFACE_INCLUDE_DIRECTORIES "${YATZ_ZSTD_INCLUDE}")
endif()
