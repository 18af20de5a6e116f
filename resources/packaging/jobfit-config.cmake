include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core)
find_dependency(tomlplusplus)
include("${CMAKE_CURRENT_LIST_DIR}/jobfit-targets.cmake")
