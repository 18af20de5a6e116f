cmake_minimum_required(VERSION 4.4)
project(jobfit VERSION 0.1.0 DESCRIPTION "From a program to a right-sized sbatch script" LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "jobfit needs GCC 16, and this is ${CMAKE_CXX_COMPILER_VERSION}. See docs/building.md.")
endif()

option(JOBFIT_GUI "Build the wizard; without it, only QtCore is needed" ON)
option(JOBFIT_TESTS "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor)
# Qt Network and OpenGL are named but not used, and loading them slows the launch.
add_link_options(LINKER:--as-needed)
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_CAST_FROM_BYTEARRAY QT_DISABLE_DEPRECATED_BEFORE=0x060400)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools)
find_package(tomlplusplus 3.3 REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
include(GNUInstallDirs)

add_subdirectory(core)
if(JOBFIT_GUI)
    add_subdirectory(ui)
endif()
include(resources/resources.cmake)
include(translations/translations.cmake)
add_subdirectory(app)
include(resources/packaging/packaging.cmake)

if(JOBFIT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
