# A module is a folder. Its target is named after its path: core/games/snake is core_games_snake.

# A precompiled header that several targets reuse. They must link `libraries` too, for identical flags.
# OPTIMISE is their level in a release. They cannot each have their own, as GCC crashes on some mixtures.
function(recre_precompiled_header name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE" "LIBRARIES;HEADERS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:${arg_OPTIMISE}>)
    endif()
endfunction()

# Compiles a target with the header that RECRE_PRECOMPILED_HEADER names, if any, and so with its options; and as one
# unit, with what moc writes for it, since most of a small unit's time goes to the same Qt templates.
function(recre_compile_together target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    if(RECRE_PRECOMPILED_HEADER)
        get_target_property(options ${RECRE_PRECOMPILED_HEADER} COMPILE_OPTIONS)
        set_target_properties(${target} PROPERTIES COMPILE_OPTIONS "${options}")
        target_precompile_headers(${target} REUSE_FROM ${RECRE_PRECOMPILED_HEADER})
    endif()
    if(NOT CMAKE_CONFIGURATION_TYPES)
        set(mocs ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${mocs} PROPERTIES GENERATED ON SKIP_AUTOGEN ON)
        target_sources(${target} PRIVATE ${mocs})
    endif()
endfunction()

# Stops the configuration when a source includes a module that its own does not declare.
function(recre_check_layers module allowed)
    foreach(source IN LISTS ARGN)
        file(STRINGS ${source} includes REGEX "^#include \"(core|app)/")
        foreach(line IN LISTS includes)
            string(REGEX REPLACE "^#include \"(.*)/[^/]*\".*" "\\1" folder "${line}")
            string(REPLACE "/" "_" used ${folder})
            if(NOT used STREQUAL module AND NOT used IN_LIST allowed)
                message(SEND_ERROR "${source} includes ${folder}, which ${module} does not use")
            endif()
        endforeach()
    endforeach()
endfunction()

# recre_module(FOLDER [WITH subfolder] [USES modules...] [LIBRARIES targets...])
# A subfolder that both uses its folder and is used by it, as a game's bots are, is built with it.
function(recre_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "WITH" "USES;LIBRARIES")
    get_filename_component(directory ${folder} ABSOLUTE)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${directory})
    string(REPLACE "/" "_" module ${path})
    set(patterns ${directory}/*.cpp ${directory}/*.h)
    set(allowed ${arg_USES})
    if(arg_WITH)
        list(APPEND patterns ${directory}/${arg_WITH}/*.cpp ${directory}/${arg_WITH}/*.h)
        list(APPEND allowed ${module}_${arg_WITH})
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

    foreach(used IN LISTS arg_USES)
        get_target_property(inherited ${used} RECRE_USES)
        list(APPEND allowed ${inherited})
    endforeach()
    recre_check_layers(${module} "${allowed}" ${sources})

    add_library(${module} STATIC ${sources})
    set_target_properties(${module} PROPERTIES RECRE_USES "${allowed}")
    target_include_directories(${module} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${module} PUBLIC ${arg_USES} ${arg_LIBRARIES})
    recre_compile_together(${module})
endfunction()

# The games, which are the folders of core/games.
file(GLOB recre_game_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/core/games ${PROJECT_SOURCE_DIR}/core/games/*/Model.h)
list(TRANSFORM recre_game_files REPLACE "/Model\\.h$" "" OUTPUT_VARIABLE RECRE_GAMES)

# recre_games(LAYER [ARGUMENTS...]) declares the module of each game that has none yet, with those arguments, in which
# GAME stands for its name; and then the module that lists them all.
function(recre_games layer)
    foreach(game IN LISTS RECRE_GAMES)
        if(NOT TARGET ${layer}_games_${game})
            string(REPLACE GAME ${game} arguments "${ARGN}")
            recre_module(games/${game} ${arguments})
        endif()
        list(APPEND modules ${layer}_games_${game})
    endforeach()
    recre_module(games USES ${modules})
endfunction()

# Compiles the files that match the patterns into a module: levels/x.json is then :/levels/x.json.
function(recre_resources module)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${module} ${module}_files PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files})
endfunction()
