# scripts/release includes this after project(), with a compiler whose sysroot is glibc 2.28. It lends that
# compiler Debian's libraries, but not the rest of /usr/include, which describes a newer glibc.
set(CMAKE_LIBRARY_ARCHITECTURE x86_64-linux-gnu)
list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/debian")
foreach(name boost histedit.h hwy minizip nlohmann pugiconfig.hpp pugixml.hpp qrencode.h uchardet utf8proc.h xxhash.h
             zconf.h zlib.h)
  file(CREATE_LINK /usr/include/${name} "${PROJECT_BINARY_DIR}/debian/${name}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${PROJECT_BINARY_DIR}/debian")

# Before glibc 2.34, threads are a library of their own.
add_link_options(-pthread LINKER:--as-needed)
# g++ 12.4 sets this only from -O2 up, and would refuse the precompiled headers to the files that are optimised less.
add_compile_options(-mvzeroupper)
