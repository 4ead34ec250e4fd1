file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
yatz_library(service ${sources})
target_compile_definitions(yatz_service PUBLIC YATZ_VERSION="${PROJECT_VERSION}")
target_link_libraries(yatz_service PUBLIC yatz::solver nlohmann_json::nlohmann_json fmt::fmt)
