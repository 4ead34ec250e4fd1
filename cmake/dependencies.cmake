find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(zstd REQUIRED)
# Both are used as headers alone. Loading libhwy calibrates a timer, which takes longer than advice does.
find_path(YATZ_HIGHWAY_INCLUDE hwy/highway.h REQUIRED)
find_path(YATZ_XXHASH_INCLUDE xxhash.h REQUIRED)
