#pragma once

#include <QString>

namespace recre {

/// Whether a cell reads like the name of a column, such as « Français », « Réponses » or « Carte 1 ».
bool isHeading(const QString& text);
/// Whether a cell names a column that is not for the cards, such as « Remarques » or « N° ».
bool isAsideHeading(const QString& text);
/// Whether a cell names a column that is for the cards only if there is no better, such as « Type ».
bool isCategoryHeading(const QString& text);

} // namespace recre
