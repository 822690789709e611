# Run as a script, with HELP2MAN, EDITOR, CLI, VERSION and FOLDER set. Each page is made from its program's own
# --help, so the two cannot differ.
cmake_minimum_required(VERSION 3.22)
set(ENV{QT_QPA_PLATFORM} offscreen)
file(REMOVE_RECURSE ${FOLDER})
file(MAKE_DIRECTORY ${FOLDER})

function(write_page name summary more program help_option)
    set(page ${FOLDER}/${name}.1)
    file(WRITE ${page}.h2m "[NAME]\n${name} \\- ${summary}\n\n${more}\n")
    # Through PATH, or the editor's usage line would name the build folder.
    cmake_path(GET program PARENT_PATH bin)
    cmake_path(GET program FILENAME program)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env "PATH=${bin}:$ENV{PATH}"
                            ${HELP2MAN} --no-info --source "Undercroft ${VERSION}" --version-string ${VERSION}
                            --include ${page}.h2m --help-option ${help_option} ${program}
                    OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    # help2man takes a usage's further lines for the description, and runs the examples together.
    string(REGEX REPLACE "\\.SH DESCRIPTION\n\\.IP\n(([^.][^\n]*\n)+)\\.PP" "\\1.SH DESCRIPTION" text "${text}")
    string(REGEX REPLACE "\n(undercroft\\\\-cli )" "\n.br\n\\1" text "${text}")
    # Commands and file names must not be hyphenated or spread.
    string(REPLACE "\n.SH NAME" "\n.nh\n.ad l\n.SH NAME" text "${text}")
    file(WRITE ${page} "${text}")
    file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    file(REMOVE ${page} ${page}.h2m)
endfunction()

set(see_cli "[SEE ALSO]\n.BR undercroft-cli (1)")
write_page(undercroft "draw and generate dungeon levels" "[FILES]
.TP
.I ~/.config/undercroft/
Settings, and your own presets and prefabs.
.TP
.I ~/.local/share/undercroft/
Recovery copies of unsaved work.

${see_cli}" ${EDITOR} --help)

execute_process(COMMAND ${CLI} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z]+  +[A-Z][^\n.]*" commands "${help}")
set(see_commands "[SEE ALSO]\n")
foreach(command ${commands})
    string(REGEX MATCH "([a-z]+) +(.*)" _ "${command}")
    string(APPEND see_commands ".BR undercroft-cli-${CMAKE_MATCH_1} (1),\n")
    write_page(undercroft-cli-${CMAKE_MATCH_1} "${CMAKE_MATCH_2}" "${see_cli}" ${CLI} "${CMAKE_MATCH_1} --help")
endforeach()
write_page(undercroft-cli "generate, check and export dungeon levels" "${see_commands}.BR undercroft (1)"
           ${CLI} --help)
