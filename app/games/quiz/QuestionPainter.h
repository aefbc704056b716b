#pragma once

#include "app/kit/theme/Painting.h"
#include "core/decks/Photos.h"
#include "core/games/quiz/Round.h"

namespace recre::quiz {

enum class ChoiceLook : std::uint8_t { Open, Right, Mistaken, Dimmed };
/// What a dot of the progress row says of its question. Mended was missed, and then found.
enum class DotLook : std::uint8_t { ToCome, Right, Missed, Mended };

inline Face textFace(const QString& text)
{
    return {.kind = Face::Kind::Text, .text = text};
}

/// Paints a rounded card with its shadow inside `rect`, and returns its top side.
QRectF paintTile(QPainter& painter, const QRectF& rect, const QColor& fill);
/// The largest font in which each of the choices fits a tile of that size, so that none stands out.
QFont fontForChoices(const QRectF& rect, const std::vector<Face>& choices);
void paintChoice(QPainter& painter, const QRectF& rect, const Face& face, ChoiceLook look,
                 const QString& photoFile = {}, const std::optional<QFont>& font = {});
/// The dot of the question being asked has a ring of the player's colour.
void paintDot(QPainter& painter, const QRectF& rect, DotLook look, std::optional<Hue> ring);

/// Whether the question is a picture to be found among pictures, so that only its shape is shown.
bool isSilhouette(const Question& question);
void paintPrompt(QPainter& painter, const QRectF& rect, const Question& question, const Photos& photos);
/// Paints the question with its answer. A correction of a sum or a product shows it in counters too.
void paintSolution(QPainter& painter, const QRectF& rect, const Question& question, const Photos& photos,
                   bool isCorrection);
/// Empty for a face that is no photo.
QString photoFileOf(const Face& face, const Photos& photos);

} // namespace recre::quiz
