#pragma once

#include "app/kit/language/CommandLine.h"

#include <QTextStream>

namespace recre::cli {

struct Console {
    QTextStream& out;
    QTextStream& err;
};

/// Runs recre-cli. The first of `arguments` is the program's name.
ExitStatus run(const QStringList& arguments, Console console);

} // namespace recre::cli
