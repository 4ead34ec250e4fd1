add_library(yatz_c SHARED yatz.cpp)
add_library(yatz::c ALIAS yatz_c)
# The interface only ever grows, so its first number is not the project's.
set_target_properties(yatz_c PROPERTIES OUTPUT_NAME yatz EXPORT_NAME c SOVERSION 1 VERSION "1.${PROJECT_VERSION}"
                                        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
                                        LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_include_directories(yatz_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(yatz_c PRIVATE yatz::session)
# nodelete: worker threads outlive a dlclose, and so must their code.
target_link_options(yatz_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map" LINKER:-z,nodelete)

# Paths are from the file's own folder, so that an installation can be moved.
file(RELATIVE_PATH pc_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(yatz.pc.in "${PROJECT_BINARY_DIR}/yatz.pc" @ONLY)
