#pragma once

#include "app/kit/theme/Character.h"
#include "core/play/Outfit.h"

namespace recre {

/// Combines an illustration, an expression and a hat into one SVG file. These are all in resources/art:
///
/// - The illustration has anchors: empty groups named "left-eye", "right-eye", "mouth" and "hat", whose transforms
///   place what is put in them. An animal seen from the side has one eye. An expression removes the elements of class
///   "waiting", and shows those of class "expressive".
/// - expressions/NAME.svg has the eyes and the mouth in its <defs>. Its group "figure" takes the illustration and tilts
///   it, between the groups "behind" and "front".
/// - characters/NAME.svg, which only the computers have, replaces any of these groups: its "proud-mouth" fills "mouth"
///   when the computer is proud.
/// - hat/NAME.svg has its origin where it meets the head, which is 76 units wide there.
QByteArray figureSvg(const QString& art, Expression expression, Hat hat = Hat::None);

} // namespace recre
