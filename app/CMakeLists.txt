function(recre_program name folder)
    add_executable(${name} ${folder}/main.cpp)
    target_link_libraries(${name} PRIVATE ${ARGN})
    recre_compile_together(${name})
    install(TARGETS ${name})
endfunction()

# Without a window.
set(RECRE_PRECOMPILED_HEADER core_light_pch)

recre_module(kit/language LIBRARIES Qt6::Core)
target_compile_definitions(app_kit_language PUBLIC RECRE_VERSION="${PROJECT_VERSION}")
qt_add_translation(catalogues ../translations/recre_fr.ts ../translations/recre_en.ts OPTIONS -silent)
qt_add_resources(app_kit_language catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

recre_module(programs/cli USES core_cartable app_kit_language)
recre_program(recre-cli programs/cli app_programs_cli)

recre_module(kit/sdl LIBRARIES Qt6::Core)
recre_module(kit/sound USES app_kit_sdl)

recre_module(programs/pbrain USES core_games_morpion_bot_engine)
recre_program(pbrain-recre programs/pbrain app_programs_pbrain)
target_compile_definitions(pbrain-recre PRIVATE RECRE_VERSION="${PROJECT_VERSION}")

recre_module(photos USES core_decks LIBRARIES Qt6::Concurrent Qt6::Gui)

# With a window.
set(RECRE_APP_HEADERS ${RECRE_CORE_HEADERS} <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout>
    <QGraphicsItem> <QGraphicsScene> <QGraphicsView> <QKeyEvent> <QLabel> <QPainter> <QPainterPath> <QPushButton>
    <QRandomGenerator> <QSettings> <QSpinBox> <QUuid> <QVariantAnimation> <app/games/frontend/Frontend.h>
    <app/kit/services/Services.h> <app/kit/theme/Painting.h> <app/kit/theme/Unit.h> <app/kit/widgets/Button.h>
    <app/kit/widgets/Dialog.h> <app/kit/widgets/Label.h> CACHE INTERNAL "")
recre_precompiled_header(app_pch OPTIMISE -Og LIBRARIES Qt6::Widgets HEADERS ${RECRE_APP_HEADERS})
set(RECRE_PRECOMPILED_HEADER app_pch)

recre_module(kit/theme USES core_play LIBRARIES Qt6::Widgets Qt6::Svg)
recre_resources(app_kit_theme resources/art/*.svg resources/art/*/*.svg)
recre_module(kit/widgets USES app_kit_theme)
recre_module(kit/paper USES app_kit_widgets)
target_link_libraries(app_kit_paper PRIVATE Qt6::PrintSupport)
recre_module(kit/desktop USES app_kit_theme)
if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(app_kit_desktop PUBLIC Qt6::DBus)
endif()
recre_module(kit/input USES app_kit_theme)
recre_module(kit/gamepad USES app_kit_input app_kit_sdl)
recre_module(kit/settings USES app_kit_input app_kit_language core_storage)
recre_module(kit/services USES app_kit_settings app_kit_sound app_kit_widgets core_sessions core_trash)
recre_module(games/board USES app_kit_services LIBRARIES Qt6::OpenGLWidgets)
recre_module(games/frontend USES app_games_board)

recre_module(pages/profiles USES app_games_frontend)
recre_module(pages/classroom USES app_kit_paper app_kit_services core_classroom)
recre_module(pages/game USES app_games_frontend app_pages_profiles)
recre_module(pages/help USES app_games_frontend)
recre_resources(app_pages_help resources/pictures/*.png)
recre_module(pages/home USES app_games_frontend app_pages_profiles)
recre_module(pages/setup USES app_games_frontend app_pages_profiles)
recre_module(pages/tournament USES app_kit_paper app_pages_setup)
recre_module(pages/family USES app_pages_tournament)
recre_module(pages/settings USES app_kit_services)
recre_module(pages/trash USES app_games_frontend)
recre_module(pages/cartable USES app_kit_services core_cartable)
recre_module(shell USES app_kit_gamepad app_pages_cartable app_pages_classroom app_pages_family app_pages_game
    app_pages_help app_pages_home app_pages_settings app_pages_trash)

recre_module(games/memory WITH decks USES app_games_frontend app_photos app_kit_paper)
recre_module(games/snake/painting USES app_kit_theme core_games_snake_level)
recre_module(games/snake/editor USES app_games_frontend app_games_snake_painting core_games_snake core_games_snake_editing)
recre_module(games/snake USES app_games_frontend app_games_snake_editor app_games_snake_painting core_games_snake)
recre_games(app USES app_games_frontend core_games_GAME)

recre_module(programs/recre USES app_shell app_games app_kit_desktop)
recre_program(recre programs/recre app_programs_recre)

# SDL2 is loaded on first use, not linked: the build needs only its headers.
find_package(SDL2 2.0.16 CONFIG QUIET)
if(SDL2_FOUND)
    # Homebrew's folder is not among those that macOS searches.
    target_compile_definitions(app_kit_sdl PRIVATE
        RECRE_SDL2_LIBRARY="$<IF:$<PLATFORM_ID:Darwin>,$<TARGET_FILE:SDL2::SDL2>,SDL2>")
    foreach(module IN ITEMS app_kit_sdl app_kit_sound app_kit_gamepad)
        target_compile_definitions(${module} PRIVATE RECRE_HAS_SDL2)
        target_include_directories(${module} SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
    endforeach()
else()
    message(STATUS "SDL2 was not found: Récré will be built without sound or gamepads")
endif()

# Keycaps ask the X server or the Wayland compositor what each key prints.
if(QT_FEATURE_xcb)
    pkg_check_modules(XKB QUIET IMPORTED_TARGET GLOBAL xkbcommon-x11 xkbcommon wayland-client)
endif()
if(XKB_FOUND)
    target_compile_definitions(app_kit_input PRIVATE RECRE_HAS_XKB)
    target_link_libraries(app_kit_input PRIVATE PkgConfig::XKB)
endif()
