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

recre_module(cli USES core app_language)
recre_program(recre-cli cli app_cli)

add_subdirectory(pbrain)
