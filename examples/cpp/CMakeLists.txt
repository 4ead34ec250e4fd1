cmake_minimum_required(VERSION 3.22)
project(yatz_example CXX)

# An installed yatz, or with -DYATZ_GIT=URL one that is fetched and built here.
if(YATZ_GIT)
  set(YATZ_TAG main CACHE STRING "The branch, tag or commit to fetch")
  include(FetchContent)
  FetchContent_Declare(yatz GIT_REPOSITORY "${YATZ_GIT}" GIT_TAG "${YATZ_TAG}")
  FetchContent_MakeAvailable(yatz)
else()
  find_package(yatz 0.1 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE yatz::solver)
