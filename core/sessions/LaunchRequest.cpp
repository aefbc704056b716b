#include "core/sessions/LaunchRequest.h"

#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/Files.h"

namespace recre {

void LaunchRequest::load(QDate today, const LoadBudget& loadBudget)
{
    if (live || model)
        return;
    Record& record = game.record;
    if (source == Source::File) {
        record = SavedGame::decode(Files::read(path, SavedGame::maxMegabytes));
        game.participants = SeatAssignment(record.setup.players, {profile});
    }
    if (record.id.isNull())
        record.id = QUuid::createUuid();
    // Another day's challenge becomes an ordinary game: it could otherwise repair a broken streak.
    if (source != Source::Replay && record.setup.challengeDay != today)
        record.setup.challengeDay = {};
    model = gameOf(record.setup).load(record, loadBudget);
}

} // namespace recre
