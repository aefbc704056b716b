# Of our own headers, only those that nearly every unit would read anyway.
set(RECRE_CORE_HEADERS <algorithm> <array> <chrono> <deque> <functional> <memory> <optional> <ranges> <span> <vector>
    <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QLocale> <QObject>
    <QRegularExpression> <QStringList> <QTimer> <core/play/Game.h> <core/play/GameModel.h> <core/play/UserError.h>
    <core/play/SeatAssignment.h> CACHE INTERNAL "")
recre_precompiled_header(core_pch OPTIMISE -O1 LIBRARIES Qt6::Core HEADERS ${RECRE_CORE_HEADERS})
recre_precompiled_header(core_light_pch OPTIMISE -Og LIBRARIES Qt6::Core HEADERS ${RECRE_CORE_HEADERS})

# Rules, solvers and readers.
set(RECRE_PRECOMPILED_HEADER core_pch)
recre_module(play LIBRARIES Qt6::Core Qt6::Concurrent)
recre_module(library USES core_play)
recre_module(zip USES core_play)
target_link_libraries(core_zip PRIVATE PkgConfig::MINIZIP)
recre_module(sheets USES core_zip)

recre_module(games/proximity USES core_play)
recre_resources(core_games_proximity levels/proximity/*.json)

recre_module(decks USES core_library core_sheets)
recre_module(games/memory WITH bot USES core_decks)
recre_module(games/taquin WITH bot USES core_decks)

# Its strength is its speed, so it alone is optimised fully.
set(RECRE_PRECOMPILED_HEADER "")
recre_module(games/morpion/bot/engine USES core_play)
set(RECRE_PRECOMPILED_HEADER core_pch)
recre_module(games/morpion WITH bot USES core_games_morpion_bot_engine)

recre_module(games/snake/bot/filler USES core_play)
recre_module(games/snake/level USES core_play)
recre_module(games/snake/editing USES core_games_snake_level core_library)
recre_module(games/snake WITH bot USES core_games_snake_bot_filler core_games_snake_level)
recre_resources(core_games_snake levels/*.json levels/campaign/*.json)

recre_games(core WITH bot USES core_play)

# What is kept of them.

recre_module(tournament USES core_games)
recre_module(database USES core_play LIBRARIES Qt6::Sql)
recre_module(storage USES core_database core_tournament)
recre_module(trash USES core_storage core_decks core_games_snake_editing)
recre_module(classroom USES core_storage core_decks)
recre_module(cartable USES core_storage core_decks core_games_snake_editing)
recre_module(family USES core_storage)
recre_module(sessions USES core_family)
