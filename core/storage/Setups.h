#pragma once

#include "core/play/Record.h"

namespace recre::storage {

QByteArray encodeSetup(const Setup& setup);
/// Empty unless Game::variant() accepts it.
std::optional<Setup> decodeSetup(const QByteArray& bytes);

} // namespace recre::storage
