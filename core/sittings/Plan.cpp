#include "core/sittings/Plan.h"

#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/Files.h"

namespace recre {

void Plan::load(QDate today, const Allowance& allowance)
{
    if (live || model)
        return;
    Record& record = game.record;
    if (source == Source::File) {
        record = SavedGame::decode(Files::read(path, SavedGame::maxMegabytes));
        game.roster = Roster(record.setup.players, {profile});
    }
    if (record.id.isNull())
        record.id = QUuid::createUuid();
    // The challenge of another day is an ordinary game: it would otherwise mend a streak.
    if (source != Source::Replay && record.setup.challengeDay != today)
        record.setup.challengeDay = {};
    model = gameOf(record.setup).load(record, allowance);
}

} // namespace recre
