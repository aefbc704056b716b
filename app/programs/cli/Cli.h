#pragma once

#include "app/kit/language/CommandLine.h"

#include <QTextStream>

namespace recre::cli {

struct Console {
    QTextStream& out;
    QTextStream& err;
};

/// The whole of recre-cli. The first argument is the program's name.
ExitStatus run(const QStringList& arguments, Console console);

} // namespace recre::cli
