cmake_minimum_required(VERSION 3.22)
project(yatz VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A solver and advisor for Yahtzee, Yam's and their relatives")

option(YATZ_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(YATZ_PROGRAM "Build the yatz program, not only the libraries" ${PROJECT_IS_TOP_LEVEL})
option(YATZ_WERROR "Treat warnings as errors" OFF)
option(YATZ_UNITY "Compile each target as one file: much quicker from scratch, slower after an edit" ON)
set(YATZ_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD ${YATZ_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(GNUInstallDirs)
include(cmake/embed.cmake)
include(cmake/dependencies.cmake)

# No fused multiply-add, so that every instruction set rounds alike.
add_compile_options(-Wall -Wextra -ffp-contract=off $<$<BOOL:${YATZ_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # -O3 is no faster here once loops are vectorised. g++ 12 sees overlaps in std::string that are not there.
  add_compile_options($<$<CONFIG:Release>:-O2> -fvect-cost-model=dynamic -Wno-restrict)
endif()
if(YATZ_SANITIZE)
  add_compile_options(-fsanitize=${YATZ_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -DYATZ_SANITIZED)
  add_link_options(-fsanitize=${YATZ_SANITIZE})
endif()
include_directories("${PROJECT_SOURCE_DIR}")

# Only a library's include/ folder is public.
function(yatz_library name)
  add_library(yatz_${name} STATIC ${ARGN})
  add_library(yatz::${name} ALIAS yatz_${name})
  set_target_properties(yatz_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_features(yatz_${name} PUBLIC cxx_std_20)
  target_compile_options(yatz_${name} PRIVATE -fno-semantic-interposition)
  target_include_directories(yatz_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

add_subdirectory(engine)
add_subdirectory(solver)
if(YATZ_PROGRAM)
  add_subdirectory(cli)
endif()
if(YATZ_PROGRAM AND YATZ_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
