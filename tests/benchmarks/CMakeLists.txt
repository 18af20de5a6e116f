# Built with the tests, and run by hand: see docs/benchmarks.md.
find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_executable(empty-core empty_core.cpp)
target_link_libraries(empty-core PRIVATE Qt6::Core)

add_executable(empty-wizard empty_wizard.cpp)
target_link_libraries(empty-wizard PRIVATE Qt6::Widgets)
target_include_directories(empty-wizard PRIVATE "${PROJECT_SOURCE_DIR}")

add_executable(first-page first_page.cpp)
target_link_libraries(first-page PRIVATE jobfit::ui)

add_executable(edit-benchmark edit_benchmark.cpp)
target_link_libraries(edit-benchmark PRIVATE jobfit::ui jobfit-test-support)
