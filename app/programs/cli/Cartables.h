#pragma once

#include "app/programs/cli/Cli.h"

#include <QCoreApplication>

namespace recre::cli {

/// The recre-cli commands `export`, `import` and `sync`.
class Cartables {
    Q_DECLARE_TR_FUNCTIONS(Cartables)

public:
    static void exportAll(const QStringList& words, const CommandLine& line, Console console);
    static void sync(const QStringList& words, const CommandLine& line, Console console);
    static void import(const QStringList& words, const CommandLine& line, Console console);
};

} // namespace recre::cli
