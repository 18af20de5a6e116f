file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(jobfit-core STATIC ${sources})
add_library(jobfit::core ALIAS jobfit-core)
target_include_directories(jobfit-core PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/jobfit>")
target_include_directories(jobfit-core SYSTEM PRIVATE "${DTL_INCLUDE_DIR}")
target_compile_features(jobfit-core PUBLIC cxx_std_20)
target_link_libraries(jobfit-core PUBLIC Qt6::Core tl::expected PRIVATE tomlplusplus::tomlplusplus)
