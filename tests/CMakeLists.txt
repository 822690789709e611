find_package(rapidcheck REQUIRED)

undercroft_headers(test_headers EXTENDS widget_headers
    LINK Qt6::Test rapidcheck
    HEADERS <QSignalSpy> <QTemporaryDir> <QTest>)

undercroft_folder(test_support STATIC support test_headers LINK core_formats)
set_source_files_properties(support/paths.cpp PROPERTIES
    COMPILE_DEFINITIONS UNDERCROFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SKIP_PRECOMPILE_HEADERS ON)

# One program for each folder, and one CTest test for each NAME_test.cpp in it.
function(undercroft_tests folder)
    undercroft_folder(${folder}_tests EXECUTABLE ${folder} test_headers LINK test_support resources ${ARGN})
    file(GLOB_RECURSE suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.cpp)
    foreach(suite ${suites})
        cmake_path(GET suite STEM stem)
        string(REPLACE _test.cpp "" name ${suite})
        add_test(NAME ${name} COMMAND ${folder}_tests ${stem})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

undercroft_tests(core)
undercroft_tests(ui app_exporters ui_window)
undercroft_tests(app app_exporters)
add_dependencies(app_tests undercroft-cli)

# A program of its own with nothing but core, so that the tsan preset builds no more than it can check.
undercroft_folder(threaded_jobs EXECUTABLE threads core_headers LINK core_formats resources)
add_test(NAME threads/threaded_jobs COMMAND threaded_jobs)

find_program(DPKG_DEB dpkg-deb)
if(DPKG_DEB)
    add_test(NAME package/package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/package_test.sh ${PROJECT_BINARY_DIR})
endif()

# Benchmarks are suites too, but CTest leaves them alone: scripts/bench runs them.
find_library(TCOD_LIBRARY tcod)
if(TCOD_LIBRARY)
    undercroft_folder(benchmarks EXECUTABLE bench test_headers
        LINK test_support resources app_exporters ui_window ${TCOD_LIBRARY})
    target_sources(benchmarks PRIVATE ui/support/driver.cpp)
endif()

# Every build compiles libFuzzer's hooks, so that they keep up with the code. Only the fuzz preset can link them.
undercroft_folder(fuzz_hooks OBJECT fuzz core_headers LINK core_formats)
if(UNDERCROFT_FUZZER)
    add_executable(fuzzer support/fuzz_entry.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_hooks)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
