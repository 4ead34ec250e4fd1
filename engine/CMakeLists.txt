file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
yatz_library(engine ${sources})
target_link_libraries(yatz_engine PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> fmt::fmt)
yatz_embed(yatz_engine engineData "${PROJECT_SOURCE_DIR}/data" families.json names.json terms.json rulesets/*.json wording/*.json)
