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

recre_module(cli USES core_games core_games_memory_decks app_language)
recre_program(recre-cli cli app_cli)

# SDL2 is loaded on first use, not linked: the build needs only its headers.
recre_module(sound LIBRARIES Qt6::Core)
find_package(SDL2 2.0.16 CONFIG QUIET)
if(SDL2_FOUND)
    set_source_files_properties(sound/Device.cpp PROPERTIES COMPILE_DEFINITIONS RECRE_HAS_SDL2 SKIP_PRECOMPILE_HEADERS ON)
    target_include_directories(app_sound SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
else()
    message(STATUS "SDL2 was not found: Récré will be built without sound")
endif()

recre_module(pbrain USES core_games_morpion_bot_engine)
recre_program(pbrain-recre pbrain app_pbrain)
target_compile_definitions(pbrain-recre PRIVATE RECRE_VERSION="${PROJECT_VERSION}")

recre_module(memory/photos USES core_games_memory_decks LIBRARIES Qt6::Concurrent Qt6::Gui)

# With a window.
set(RECRE_APP_HEADERS ${RECRE_CORE_HEADERS} <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout>
    <QGraphicsItem> <QGraphicsScene> <QGraphicsView> <QKeyEvent> <QLabel> <QPainter> <QPainterPath> <QPushButton>
    <QRandomGenerator> <QSettings> <QSpinBox> <QUuid> <QVariantAnimation> CACHE INTERNAL "")
recre_precompiled_header(app_pch LIBRARIES Qt6::Widgets HEADERS ${RECRE_APP_HEADERS})
set(RECRE_PRECOMPILED_HEADER app_pch)

recre_module(theme USES core_play LIBRARIES Qt6::Widgets Qt6::Svg)
recre_resources(app_theme resources/art/*.svg resources/art/*/*.svg)
recre_module(widgets USES app_theme)
recre_module(input USES app_theme)
recre_module(settings USES app_input app_language core_storage)
recre_module(services USES app_settings app_sound app_widgets)
recre_module(board USES app_services LIBRARIES Qt6::OpenGLWidgets)
recre_module(frontend USES app_board)
recre_module(dialogs USES app_frontend)
recre_module(records USES app_frontend)
recre_module(shell USES app_dialogs app_records)

recre_module(proximity USES app_frontend core_games_proximity)
recre_module(memory USES app_frontend app_memory_photos)
recre_module(morpion USES app_frontend core_games_morpion)
recre_module(snake/painting USES app_theme core_games_snake_level)
recre_module(snake/editor USES app_frontend app_snake_painting core_games_snake core_games_snake_editing)
recre_module(snake USES app_frontend app_snake_editor app_snake_painting core_games_snake)
recre_module(pong USES app_frontend core_games_pong)

recre_module(. USES app_shell app_proximity app_memory app_morpion app_snake app_pong)
recre_program(recre . app)

# On X11, keycaps ask the server what the layout prints on each key.
find_library(XCB_LIBRARY xcb)
find_path(XCB_INCLUDE_DIR xcb/xcb.h)
if(QT_FEATURE_xcb AND XCB_LIBRARY AND XCB_INCLUDE_DIR)
    set_source_files_properties(input/Layout.cpp PROPERTIES COMPILE_DEFINITIONS RECRE_XCB)
    target_link_libraries(app_input PRIVATE ${XCB_LIBRARY})
endif()
