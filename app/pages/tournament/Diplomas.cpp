#include "app/pages/tournament/Diplomas.h"

#include "app/kit/services/ParticipantLabel.h"

namespace recre {
namespace {

QString placeText(int place, bool isShared)
{
    if (place == 1)
        return isShared ? Diplomas::tr("qui remporte le tournoi, à égalité") : Diplomas::tr("qui remporte le tournoi");
    if (place == 2)
        return Diplomas::tr("pour sa deuxième place au tournoi");
    return place == 3 ? Diplomas::tr("pour sa troisième place au tournoi")
                      : Diplomas::tr("pour sa belle participation au tournoi");
}

std::vector<Diploma> diplomasOf(const Tournament& tournament, Profiles& profiles)
{
    QStringList games;
    for (const Round& round : tournament.rounds())
        games << round.game->title();
    games.removeDuplicates();
    const std::vector<ParticipantLabel> labels = ParticipantLabel::allOf(tournament.participants(), profiles);
    const std::vector<Placing> placings = tournament.placings();
    std::vector<Diploma> diplomas;
    for (const auto& [entrant, points, wins, place] : placings) {
        const Participant& participant = tournament.participants()[entrant];
        if (!participant.player.isPerson())
            continue;
        QStringList details{QLocale().createSeparatedList(games)};
        if (points > 0)
            details << Diplomas::tr("%n points", nullptr, points);
        diplomas.push_back({labels[entrant].name, labels[entrant].face, participant.isGuest(), place,
                            placeText(place, std::ranges::count(placings, place, &Placing::place) > 1),
                            details.join(" · "), QLocale().toString(tournament.day(), u"d MMMM yyyy")});
    }
    return diplomas;
}

} // namespace

Diplomas::Diplomas(const Tournament& tournament, Profiles& profiles, QWidget* parent)
    : DiplomaPreview(diplomasOf(tournament, profiles), parent)
{
}

} // namespace recre
