# The libFuzzer program of the fuzz preset. Instrumented code is slow to compile, so it takes only what the
# readers need.
set(core ${PROJECT_SOURCE_DIR}/core)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     ${core}/base/*.cpp ${core}/model/*.cpp ${core}/rules/*.cpp
     ${core}/formats/import/*.cpp ${core}/formats/json/*.cpp ${core}/formats/layout/*.cpp)
foreach(name layout_file output read_file safe_write)
    list(APPEND sources ${core}/formats/${name}.cpp)
endforeach()

add_executable(fuzzer fuzzer.cpp ../support/fuzz_entry.cpp ${sources})
undercroft_unity_groups(fuzzer ${sources})
target_include_directories(fuzzer SYSTEM PRIVATE ${PCG_INCLUDE_DIR})
target_link_libraries(fuzzer PRIVATE core_headers)
target_precompile_headers(fuzzer REUSE_FROM core_headers)
target_compile_options(fuzzer PRIVATE -fPIC)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
