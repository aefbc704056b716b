#include "app/pages/game/RivalRemarks.h"

#include <QCoreApplication>

namespace recre {

QString remarkOf(BotLevel level, Outcome outcome)
{
    // By level, then by outcome. Bip is naive, Boulon a good sport, Déclic a calculator and Turbo a show-off.
    constexpr std::array remarks{std::array{QT_TRANSLATE_NOOP("RivalRemarks", "Bravo ! On rejoue ?"),
                                            QT_TRANSLATE_NOOP("RivalRemarks", "On a gagné tous les deux ?"),
                                            QT_TRANSLATE_NOOP("RivalRemarks", "Oh ! C’est moi qui gagne ?")},
                                 std::array{QT_TRANSLATE_NOOP("RivalRemarks", "Bien joué, chapeau !"),
                                            QT_TRANSLATE_NOOP("RivalRemarks", "Du travail bien fait !"),
                                            QT_TRANSLATE_NOOP("RivalRemarks", "Merci, belle partie !")},
                                 std::array{QT_TRANSLATE_NOOP("RivalRemarks", "Je refais mes calculs…"),
                                            QT_TRANSLATE_NOOP("RivalRemarks", "C’était très probable."),
                                            QT_TRANSLATE_NOOP("RivalRemarks", "Tout était calculé.")},
                                 std::array{QT_TRANSLATE_NOOP("RivalRemarks", "Impossible ! Revanche !"),
                                            QT_TRANSLATE_NOOP("RivalRemarks", "Je m’échauffais."),
                                            QT_TRANSLATE_NOOP("RivalRemarks", "Vroum ! Vous y étiez presque.")}};
    return QCoreApplication::translate(
        "RivalRemarks", remarks.at(static_cast<std::size_t>(level)).at(static_cast<std::size_t>(outcome)));
}

} // namespace recre
