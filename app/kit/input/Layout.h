#pragma once

#include <QChar>

#include <optional>

// Qt cannot tell what a key would type before it is pressed.
namespace recre {

/// Asks the X server; empty on any other system.
std::optional<QChar> characterAt(quint32 position);
/// A guess from the input language, for those other systems.
bool isAzertyLikely();

} // namespace recre
