#pragma once

#include "app/programs/cli/Cli.h"

#include <QCoreApplication>

namespace recre::cli {

/// The recre-cli commands `check-names`, `enrol` and `profiles`.
class Classes {
    Q_DECLARE_TR_FUNCTIONS(Classes)

public:
    static void checkNames(const QStringList& words, const CommandLine& line, Console console);
    static void enrol(const QStringList& words, const CommandLine& line, Console console);
    static void printProfiles(const QStringList& words, const CommandLine& line, Console console);
};

} // namespace recre::cli
