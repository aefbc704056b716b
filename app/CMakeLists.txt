function(recre_program name folder library)
    add_executable(${name} ${folder}/main.cpp)
    target_link_libraries(${name} PRIVATE ${library})
    install(TARGETS ${name})
endfunction()

recre_library(app_console core_pch core_storage)
target_compile_definitions(app_console PUBLIC RECRE_VERSION="${PROJECT_VERSION}")
recre_folder(app/kit/language)
recre_folder(app/programs/cli USES app/kit/language core/classroom core/sharing)
recre_folder(app/programs/pbrain USES core/games/morpion/bot/engine)
qt_add_translation(catalogues ../translations/recre_fr.ts ../translations/recre_en.ts OPTIONS -silent)
qt_add_resources(app_console catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

# The window's time is spent in Qt, so its own code is built for size, which takes less memory.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-Os>)

set(RECRE_APP_HEADERS ${RECRE_CORE_HEADERS} <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDialogButtonBox>
    <QFormLayout> <QGraphicsItem> <QGraphicsScene> <QGraphicsView> <QKeyEvent> <QLabel> <QPainter> <QPainterPath>
    <QPushButton> <QRandomGenerator> <QSettings> <QSpinBox> <QVariantAnimation> CACHE INTERNAL "")
recre_precompiled_header(app_pch LIBRARIES Qt6::Widgets HEADERS ${RECRE_APP_HEADERS})

recre_library(app_kit app_pch app_console Qt6::Widgets Qt6::Svg Qt6::PrintSupport)
recre_folder(app/kit/sdl)
recre_folder(app/kit/sound USES app/kit/sdl)
recre_folder(app/kit/theme USES core/play)
recre_folder(app/kit/widgets USES app/kit/theme)
recre_folder(app/kit/paper USES app/kit/widgets)
recre_folder(app/kit/desktop USES app/kit/theme)
recre_folder(app/kit/input USES app/kit/theme)
recre_folder(app/kit/gamepad USES app/kit/input app/kit/sdl)
recre_folder(app/kit/settings USES app/kit/input app/kit/language core/storage)
recre_folder(app/kit/services USES app/kit/settings app/kit/sound app/kit/widgets core/classroom core/sessions
    core/trash)
recre_folder(app/photos USES core/decks)
recre_resources(resources/art/*.svg resources/art/*/*.svg)

recre_library(app_games app_pch app_kit)
recre_folder(app/games/board USES app/kit/services)
recre_folder(app/games/frontend USES app/games/board)
recre_folder(app/games/cards USES app/games/frontend)
recre_folder(app/games/memory WITH decks USES app/games/cards app/photos app/kit/paper)
recre_folder(app/games/quiz USES app/games/cards)
recre_folder(app/games/snake/painting USES app/kit/theme core/games/snake/level)
recre_folder(app/games/snake/editor USES app/games/frontend app/games/snake/painting)
recre_folder(app/games/snake USES app/games/snake/editor)
recre_folder(app/games/taquin USES app/games/frontend app/photos)
recre_games(app/games USES app/games/frontend)

# No page, and nothing in the shell, may include a game's own folder of app/games.
recre_library(app_window app_pch app_games)
recre_folder(app/pages/profiles USES app/games/frontend)
recre_folder(app/pages/treasures USES app/pages/profiles)
recre_folder(app/pages/game USES app/pages/treasures)
recre_folder(app/pages/help USES app/games/frontend)
recre_folder(app/pages/home USES app/pages/profiles)
recre_folder(app/pages/setup USES app/pages/profiles)
recre_folder(app/pages/tournament USES app/kit/paper app/pages/setup)
recre_folder(app/pages/family USES app/pages/tournament app/pages/treasures)
recre_folder(app/pages/child USES app/pages/home)
recre_folder(app/pages/cartable USES app/kit/services core/cartable)
recre_folder(app/pages/classroom USES app/kit/paper app/pages/cartable core/classroom)
recre_folder(app/pages/sharing USES core/sharing)
recre_folder(app/pages/welcome USES app/pages/classroom app/pages/profiles)
recre_folder(app/pages/adults USES app/pages/classroom app/pages/profiles app/pages/sharing)
recre_folder(app/shell USES app/kit/gamepad app/pages/adults app/pages/child app/pages/family app/pages/game
    app/pages/help app/pages/home app/pages/welcome)
recre_folder(app/programs/recre USES app/shell app/games app/kit/desktop)
recre_resources(resources/pictures/*.png)

recre_program(recre programs/recre app_window)
recre_program(recre-cli programs/cli app_console)
recre_program(pbrain-recre programs/pbrain app_console)

# The voice is a program of its own, which the window starts on first use.
find_package(Qt6 QUIET COMPONENTS TextToSpeech)
if(TARGET Qt6::TextToSpeech)
    add_executable(recre-voice programs/voice/main.cpp)
    target_link_libraries(recre-voice PRIVATE Qt6::TextToSpeech)
    add_dependencies(recre recre-voice)
    # Windows looks for a program's libraries beside it, and a macOS bundle has one folder for programs.
    install(TARGETS recre-voice DESTINATION $<IF:$<PLATFORM_ID:Windows,Darwin>,${CMAKE_INSTALL_BINDIR},libexec/recre>)
else()
    message(STATUS "Qt TextToSpeech was not found: Récré will be built without a voice")
endif()

if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(app_kit PUBLIC Qt6::DBus)
endif()

# SDL2 is loaded on first use, not linked: the build needs only its headers.
find_package(SDL2 2.0.16 CONFIG QUIET)
if(SDL2_FOUND)
    # Homebrew's folder is not among those that macOS searches.
    target_compile_definitions(app_kit PRIVATE RECRE_HAS_SDL2
        RECRE_SDL2_LIBRARY="$<IF:$<PLATFORM_ID:Darwin>,$<TARGET_FILE:SDL2::SDL2>,SDL2>")
    target_include_directories(app_kit SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
else()
    message(STATUS "SDL2 was not found: Récré will be built without sound or gamepads")
endif()

# Keycaps ask the X server or the Wayland compositor what each key prints.
if(QT_FEATURE_xcb)
    pkg_check_modules(XKB QUIET IMPORTED_TARGET GLOBAL xkbcommon-x11 xkbcommon wayland-client)
endif()
if(XKB_FOUND)
    target_compile_definitions(app_kit PRIVATE RECRE_HAS_XKB)
    target_link_libraries(app_kit PRIVATE PkgConfig::XKB)
endif()
