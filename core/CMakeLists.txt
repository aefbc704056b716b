set(RECRE_CORE_HEADERS <algorithm> <array> <chrono> <deque> <functional> <memory> <optional> <ranges> <span> <vector>
    <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QObject> <QStringList> <QTimer> CACHE INTERNAL "")
recre_precompiled_header(core_pch LIBRARIES Qt6::Core HEADERS ${RECRE_CORE_HEADERS})
set(RECRE_PRECOMPILED_HEADER core_pch)

recre_module(play LIBRARIES Qt6::Core Qt6::Concurrent)

recre_module(proximity USES core_play)
recre_resources(core_proximity levels/proximity/*.json)

recre_module(memory USES core_play)
recre_module(memory/decks USES core_memory)

recre_module(morpion/engine USES core_play)
recre_module(morpion USES core_morpion_engine)

recre_module(snake/filler USES core_play)
recre_module(snake/level USES core_play)
recre_module(snake/editing USES core_snake_level)
recre_module(snake USES core_snake_filler core_snake_level)
recre_resources(core_snake levels/*.json levels/campaign/*.json)

recre_module(pong USES core_play)

recre_module(. USES core_proximity core_memory core_morpion core_snake core_pong)
recre_module(storage USES core LIBRARIES Qt6::Sql)
