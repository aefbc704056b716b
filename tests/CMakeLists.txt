find_package(Qt6 REQUIRED COMPONENTS Test)

# The QTRY macros of Qt 6.8 narrow their own timeouts.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    add_compile_options(-Wno-conversion)
endif()

# Most tests link the whole program, which takes the usual linker seconds each time.
find_program(MOLD mold)
if(MOLD)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold RECRE_HAS_MOLD)
    add_link_options($<$<BOOL:${RECRE_HAS_MOLD}>:-fuse-ld=mold>)
endif()

recre_precompiled_header(core_test_pch OPTIMISE -Og LIBRARIES Qt6::Test HEADERS ${RECRE_CORE_HEADERS} <QSignalSpy> <QTest>)
set(RECRE_PRECOMPILED_HEADER core_test_pch)

function(recre_test_program name source)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
    target_compile_definitions(${name} PRIVATE RECRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    recre_compile_together(${name})
endfunction()

# One test for each FOLDER/*Test.cpp: core/games/snake/WorldTest.cpp is core_games_snake_world.
function(recre_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*Test.cpp)
    foreach(source IN LISTS sources)
        string(REGEX REPLACE "Test\\.cpp$" "" name ${source})
        string(REPLACE "/" "_" name ${name})
        string(TOLOWER ${name} name)
        recre_test_program(test_${name} ${source} ${ARGN})
        add_test(NAME ${name} COMMAND test_${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;SDL_AUDIODRIVER=dummy")
    endforeach()
endfunction()

# Benchmarks are built on demand, by the target `benchmarks`, and never run by CTest.
add_custom_target(benchmarks)
function(recre_benchmark name source)
    recre_test_program(bench_${name} bench/${source} ${ARGN})
    set_target_properties(bench_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    add_dependencies(benchmarks bench_${name})
endfunction()

# Without a window.
recre_tests(core/play core_play)
recre_tests(core/zip core_zip)
recre_tests(core/sheets core_sheets)
foreach(game IN LISTS RECRE_GAMES)
    recre_tests(core/games/${game} core_games_${game})
    recre_tests(core/games/${game}/bot core_games_${game})
endforeach()
recre_tests(core/decks core_games_memory)
recre_tests(core/games/morpion/bot/engine core_games_morpion_bot_engine)
recre_tests(core/games/snake/editing core_games_snake core_games_snake_editing)
recre_tests(core/games/snake/bot/filler core_games_snake)
recre_tests(core/games/snake/level core_games_snake)
recre_tests(core/tournament core_tournament)
recre_tests(core/storage core_storage)
recre_tests(core/classroom core_classroom core_sessions)
recre_tests(core/trash core_trash core_cartable core_sessions)
recre_tests(core/cartable core_cartable core_sessions app_kit_language)
recre_tests(core/family core_sessions)
recre_tests(core/sessions core_sessions core_cartable core_trash)
recre_tests(core/games core_games)
recre_tests(contract core_games)
recre_tests(app/programs/cli app_programs_cli)
recre_tests(app/programs/pbrain app_programs_pbrain)
recre_tests(app/kit/sound app_kit_sound)

recre_benchmark(engine_fit EngineFitBench.cpp core_games_morpion_bot_engine)
recre_benchmark(engine_games EngineGamesBench.cpp core_games_morpion_bot_engine)
recre_benchmark(engine_match EngineMatchBench.cpp core_games_morpion_bot_engine)
recre_benchmark(filler FillerBench.cpp core_games_snake)
recre_benchmark(level LevelBench.cpp core_games_snake_level)
recre_benchmark(rules RulesBench.cpp core_games)
recre_benchmark(storage StorageBench.cpp core_storage)
target_compile_definitions(bench_storage PRIVATE RECRE_CLI="$<TARGET_FILE:recre-cli>")
add_dependencies(bench_storage recre-cli)
recre_benchmark(taquin TaquinBench.cpp core_games_taquin)

add_subdirectory(fuzz)

# With one. <QTest> differs when Qt Widgets is linked, so these have their own precompiled header.
recre_precompiled_header(app_test_pch OPTIMISE -Og LIBRARIES Qt6::Test Qt6::Widgets HEADERS ${RECRE_APP_HEADERS} <QSignalSpy> <QTest>
    <tests/support/TestWindow.h>)
set(RECRE_PRECOMPILED_HEADER app_test_pch)

add_library(test_support STATIC support/Lettering.cpp support/TestWindow.cpp)
target_link_libraries(test_support PUBLIC app_programs_recre Qt6::Test)
recre_compile_together(test_support)

recre_tests(app/photos app_photos Qt6::Widgets)
recre_tests(app/window test_support)
add_test(NAME app_window_layout_scaled COMMAND test_app_window_layout nothingIsCutOrOverlaps)
set_tests_properties(app_window_layout_scaled PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=1.5;SDL_AUDIODRIVER=dummy")

recre_tests(app/kit/theme app_kit_theme)

if(UNIX AND NOT APPLE)
    recre_test_program(test_desktop_darkswitch desktop/DarkSwitchTest.cpp app_kit_desktop)
    add_test(NAME desktop_darkswitch COMMAND dbus-run-session -- $<TARGET_FILE:test_desktop_darkswitch>)
    set_tests_properties(desktop_darkswitch PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;ASAN_OPTIONS=detect_leaks=0")
endif()

# A test that cannot be built is listed all the same, and fails with its cause.
function(recre_unbuilt_test name package)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Install ${package}, then configure again.")
    set_tests_properties(${name} PROPERTIES WILL_FAIL ON)
endfunction()

# These link the SDL2 that the window loads, to plug virtual joysticks into it.
find_package(SDL2 2.0.16 CONFIG QUIET)
if(SDL2_FOUND)
    recre_tests(app/gamepad test_support SDL2::SDL2)
    recre_tests(monkey test_support SDL2::SDL2)
else()
    recre_unbuilt_test(app_gamepad SDL2)
    recre_unbuilt_test(monkey_monkey SDL2)
endif()

# These need a real X server, and start one of their own.
if(QT_FEATURE_xcb)
    set(x11 xvfb-run --auto-servernum "--server-args=-screen 0 1280x900x24 -noreset")
    recre_test_program(test_x11_opengl x11/OpenGlTest.cpp test_support)
    add_test(NAME x11_opengl COMMAND ${x11} $<TARGET_FILE:test_x11_opengl>)
    add_test(NAME x11_opengl_missing COMMAND ${x11} env QT_XCB_GL_INTEGRATION=none $<TARGET_FILE:test_x11_opengl>
             fallsBackWithAMessage)
    pkg_check_modules(XTEST QUIET IMPORTED_TARGET xcb-xtest xcb)
    if(XTEST_FOUND)
        recre_test_program(test_x11_layouts x11/LayoutsTest.cpp test_support PkgConfig::XTEST)
        recre_test_program(test_x11_wayland x11/WaylandTest.cpp test_support PkgConfig::XTEST)
        add_test(NAME x11_layouts COMMAND ${x11} $<TARGET_FILE:test_x11_layouts>)
        add_test(NAME x11_wayland COMMAND ${x11} ${CMAKE_CURRENT_SOURCE_DIR}/x11/under-weston $<TARGET_FILE:test_x11_wayland>)
    else()
        recre_unbuilt_test(x11_layouts xcb-xtest)
        recre_unbuilt_test(x11_wayland xcb-xtest)
    endif()
    foreach(name IN ITEMS atspi orca)
        add_test(NAME x11_${name} COMMAND ${x11} dbus-run-session -- /usr/bin/python3 -B
                 ${CMAKE_CURRENT_SOURCE_DIR}/x11/${name}_test.py $<TARGET_FILE:recre>)
    endforeach()
    # Mesa and D-Bus never free some of their memory.
    set_tests_properties(x11_opengl x11_opengl_missing x11_layouts x11_wayland x11_atspi x11_orca PROPERTIES
                         RESOURCE_LOCK x11 ENVIRONMENT
                         "QT_QPA_PLATFORM=xcb;SDL_AUDIODRIVER=dummy;LIBGL_ALWAYS_SOFTWARE=1;ASAN_OPTIONS=detect_leaks=0")
endif()

recre_benchmark(editor EditorBench.cpp app_games_snake_editor)
recre_benchmark(photo PhotoBench.cpp app_photos Qt6::Widgets)
recre_benchmark(window WindowBench.cpp test_support)

# For scripts/screenshots.
recre_test_program(pictures tools/Pictures.cpp test_support)
set_target_properties(pictures PROPERTIES EXCLUDE_FROM_ALL ON)
add_dependencies(benchmarks pictures)
