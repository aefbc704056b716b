set(RECRE_CORE_HEADERS <algorithm> <array> <chrono> <deque> <functional> <map> <memory> <optional> <ranges> <span> <vector>
    <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QLocale> <QObject>
    <QRegularExpression> <QStringList> <QTimer> <QUuid> CACHE INTERNAL "")
recre_precompiled_header(core_pch LIBRARIES Qt6::Core HEADERS ${RECRE_CORE_HEADERS})

recre_library(core_base core_pch Qt6::Core Qt6::Concurrent)
target_link_libraries(core_base PRIVATE PkgConfig::MINIZIP)
recre_folder(core/play)
recre_folder(core/library USES core/play)
recre_folder(core/zip USES core/play)
recre_folder(core/sheets USES core/zip)
recre_folder(core/decks USES core/library core/sheets)

recre_library(core_games core_pch core_base)
recre_folder(core/games/morpion/bot/engine USES core/play)
recre_folder(core/games/morpion WITH bot USES core/games/morpion/bot/engine)
recre_folder(core/games/snake/bot/filler USES core/play)
recre_folder(core/games/snake/level USES core/play)
recre_folder(core/games/snake/editing USES core/games/snake/level core/library)
recre_folder(core/games/snake WITH bot USES core/games/snake/bot/filler core/games/snake/level)
recre_games(core/games WITH bot USES core/decks)
recre_folder(core/tournament USES core/games)
recre_resources(levels/*.json levels/campaign/*.json levels/proximity/*.json)

recre_library(core_storage core_pch core_games Qt6::Sql)
# The migrations are here, and must not depend on any game's rules.
recre_folder(core/database USES core/play)
recre_folder(core/storage USES core/database core/tournament)
recre_folder(core/trash USES core/storage core/games/snake/editing)
recre_folder(core/cartable USES core/storage core/games/snake/editing)
recre_folder(core/classroom USES core/storage)
recre_folder(core/family USES core/storage)
recre_folder(core/sessions USES core/family)
