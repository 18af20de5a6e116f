find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt 6.8's QTRY macros narrow their timeouts.
add_compile_options(-Wno-conversion)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
# As objects, so that each test is isolated from the user's settings whether it calls the helpers or not.
add_library(jobfit-test-support OBJECT ${support_sources})
target_link_libraries(jobfit-test-support PUBLIC jobfit::core Qt6::Test)
target_compile_definitions(jobfit-test-support PRIVATE
    JOBFIT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}" JOBFIT_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# Each FOLDER/NAME_test.cpp is a test, labelled FOLDER. The folder's other sources are shared by its tests.
function(add_test_folder folder)
    file(GLOB tests CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    file(GLOB shared CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(REMOVE_ITEM shared ${tests})
    set(libraries jobfit-test-support ${ARGN})
    if(shared)
        add_library(jobfit-${folder}-support OBJECT ${shared})
        target_link_libraries(jobfit-${folder}-support PUBLIC ${libraries})
        list(APPEND libraries jobfit-${folder}-support)
    endif()
    foreach(source IN LISTS tests)
        get_filename_component(name "${source}" NAME_WE)
        add_executable(${name} "${source}")
        target_link_libraries(${name} PRIVATE ${libraries})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600)
    endforeach()
endfunction()

# install_test builds it against the installed library. This puts it where clang-tidy finds its options.
add_library(library-example OBJECT data/example/example.cpp)
target_link_libraries(library-example PRIVATE jobfit::core)

find_package(Threads REQUIRED)
add_executable(known-load loads/known_load.cpp)
target_link_libraries(known-load PRIVATE Threads::Threads)
# The sanitizers' own memory would spoil what is known.
target_compile_options(known-load PRIVATE -fno-sanitize=all)
target_link_options(known-load PRIVATE -fno-sanitize=all)

add_test_folder(core)
add_test_folder(cli)
# Other tests would take the cores that it counts.
set_tests_properties(measure_test PROPERTIES RUN_SERIAL ON)
add_test_folder(slurm)
# It sleeps for minutes, so it starts first and others run beside it.
set_tests_properties(waiting_test PROPERTIES LABELS slurm-slow COST 1000 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=590000)
if(JOBFIT_GUI)
    add_test_folder(ui jobfit::ui)
    set_tests_properties(submitting_test PROPERTIES LABELS slurm)
    add_subdirectory(benchmarks)
endif()

# Only the fuzz preset can link them. Elsewhere they are compiled, so that they keep up with the core.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
    get_filename_component(name "${source}" NAME_WE)
    string(REPLACE "_" "-" name ${name})
    add_library(${name}-code OBJECT "${source}")
    target_link_libraries(${name}-code PUBLIC jobfit::core)
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
        add_executable(${name})
        target_link_libraries(${name} PRIVATE ${name}-code)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    endif()
endforeach()
