#pragma once

#include "app/kit/services/Navigator.h"

namespace recre::snake {

/// Warns the player of the repairs made while reading a level file, if any.
void warnAboutRepairs(Navigator& navigator, const QString& fileName, const QStringList& warnings);

} // namespace recre::snake
