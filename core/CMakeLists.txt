set(RECRE_CORE_HEADERS <algorithm> <array> <chrono> <deque> <functional> <memory> <optional> <ranges> <span> <vector>
    <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QObject> <QStringList> <QTimer> CACHE INTERNAL "")
recre_precompiled_header(core_pch LIBRARIES Qt6::Core HEADERS ${RECRE_CORE_HEADERS})
set(RECRE_PRECOMPILED_HEADER core_pch)

recre_module(play LIBRARIES Qt6::Core Qt6::Concurrent)
recre_module(snake/filler USES core_play)

recre_module(snake/level USES core_play)
recre_module(snake USES core_snake_filler core_snake_level)
file(GLOB_RECURSE levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/[0-9][0-9]-*.json)
qt_add_resources(core_snake levels PREFIX /levels BASE ${PROJECT_SOURCE_DIR}/levels FILES ${levels})
recre_module(morpion/engine USES core_play)
