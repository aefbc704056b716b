function(recre_program name folder)
    add_executable(${name} ${folder}/main.cpp)
    target_link_libraries(${name} PRIVATE ${ARGN})
    install(TARGETS ${name})
endfunction()

# Without a window.
set(RECRE_PRECOMPILED_HEADER core_pch)

recre_module(language LIBRARIES Qt6::Core)
target_compile_definitions(app_language PUBLIC RECRE_VERSION="${PROJECT_VERSION}")
qt_add_translation(catalogues ../translations/recre_fr.ts ../translations/recre_en.ts OPTIONS -silent)
qt_add_resources(app_language catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

recre_module(cli USES core core_memory_decks app_language)
recre_program(recre-cli cli app_cli)

# SDL2 is loaded on first use, not linked: the build needs only its headers.
recre_module(sound LIBRARIES Qt6::Core)
find_package(SDL2 2.0.14 CONFIG QUIET)
if(SDL2_FOUND)
    set_source_files_properties(sound/Device.cpp PROPERTIES COMPILE_DEFINITIONS RECRE_HAS_SDL2 SKIP_PRECOMPILE_HEADERS ON)
    target_include_directories(app_sound SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
else()
    message(STATUS "SDL2 was not found: Récré will be built without sound")
endif()

recre_module(memory/photos USES core_memory_decks LIBRARIES Qt6::Concurrent Qt6::Gui)

add_subdirectory(pbrain)
