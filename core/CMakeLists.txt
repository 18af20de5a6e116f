file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(jobfit-core STATIC ${sources})
add_library(jobfit::core ALIAS jobfit-core)
target_include_directories(jobfit-core PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/jobfit>")
target_compile_features(jobfit-core PUBLIC cxx_std_23)
target_link_libraries(jobfit-core PUBLIC Qt6::Core PRIVATE tomlplusplus::tomlplusplus)

# dtl 1.20 assigns in a const function, which compilers refuse, so the build uses a mended copy.
set(mended "${CMAKE_CURRENT_BINARY_DIR}/mended")
file(COPY "${DTL_INCLUDE_DIR}/dtl" DESTINATION "${mended}" PATTERN Diff.hpp EXCLUDE)
file(READ "${DTL_INCLUDE_DIR}/dtl/Diff.hpp" header)
string(REPLACE "enableTrivial () const" "enableTrivial ()" header "${header}")
file(CONFIGURE OUTPUT "${mended}/dtl/Diff.hpp" CONTENT "@header@" @ONLY)
target_include_directories(jobfit-core SYSTEM PRIVATE "${mended}")
