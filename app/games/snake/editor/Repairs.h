#pragma once

#include "app/kit/services/Navigator.h"

namespace recre::snake {

/// Tells what the reader had to repair in a file, if anything.
void tellRepairs(Navigator& navigator, const QString& fileName, const QStringList& warnings);

} // namespace recre::snake
