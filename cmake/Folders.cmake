# Targets made from whole folders, so that a new source file needs no line in a build file.

# A precompiled header, with the libraries it comes from, that several targets share.
function(undercroft_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXTENDS" "LINK;HEADERS")
    set(source ${PROJECT_BINARY_DIR}/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "// Only here so that the header is compiled.\n")
    add_library(${name} STATIC ${source})
    if(arg_EXTENDS)
        get_target_property(headers ${arg_EXTENDS} PRECOMPILE_HEADERS)
        get_target_property(libraries ${arg_EXTENDS} LINK_LIBRARIES)
    endif()
    target_link_libraries(${name} PUBLIC ${libraries} ${arg_LINK})
    target_precompile_headers(${name} PRIVATE ${headers} ${arg_HEADERS})
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

# A STATIC library or an EXECUTABLE from every source under a folder.
function(undercroft_folder target type folder headers)
    cmake_parse_arguments(PARSE_ARGV 4 arg "" "" "LINK")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(empty ${PROJECT_BINARY_DIR}/core_headers.cpp)
    if(type STREQUAL EXECUTABLE)
        add_executable(${target} ${sources} ${empty})
    else()
        add_library(${target} ${type} ${sources} ${empty})
    endif()
    target_link_libraries(${target} PUBLIC ${arg_LINK} ${headers})
    target_precompile_headers(${target} REUSE_FROM ${headers})
    # The same code model as the precompiled header, which an executable's default is not.
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
    if(NOT headers STREQUAL core_headers)
        # CMake does not run moc again for a file that a glob has just found, unless it is told.
        set_target_properties(${target} PROPERTIES
            AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF AUTOGEN_TARGET_DEPENDS "${sources}")
        set_property(GLOBAL APPEND PROPERTY UNDERCROFT_MOC_FOLDERS
                     ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/include)
    endif()
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    set_property(GLOBAL APPEND PROPERTY UNDERCROFT_SOURCES ${sources})
endfunction()

# The next library in the stack: it links the layer declared before it.
macro(undercroft_layer folder headers)
    string(REPLACE / _ layer ${folder})
    undercroft_folder(${layer} STATIC ${folder} ${headers} LINK ${previous_layer})
    set(previous_layer ${layer})
endmacro()

# One file for each folder, including all its sources: clang-tidy then parses Qt once a folder, not once a
# file. The target is never built; it puts the units into compile_commands.json.
function(undercroft_lint_units)
    get_property(sources GLOBAL PROPERTY UNDERCROFT_SOURCES)
    get_property(moc_folders GLOBAL PROPERTY UNDERCROFT_MOC_FOLDERS)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(REPLACE / _ unit ${folder})
        list(APPEND units ${unit})
        string(APPEND text_${unit} "#include \"${source}\"\n")
    endforeach()
    list(REMOVE_DUPLICATES units)
    file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/lint)
    add_library(lint_units OBJECT EXCLUDE_FROM_ALL)
    foreach(unit ${units})
        file(WRITE ${PROJECT_BINARY_DIR}/lint/${unit}.cpp "${text_${unit}}")
        target_sources(lint_units PRIVATE ${PROJECT_BINARY_DIR}/lint/${unit}.cpp)
    endforeach()
    target_link_libraries(lint_units PRIVATE widget_headers Qt6::Test)
    target_include_directories(lint_units SYSTEM PRIVATE ${moc_folders})
    target_compile_definitions(lint_units PRIVATE UNDERCROFT_SOURCE_DIR="")
endfunction()
