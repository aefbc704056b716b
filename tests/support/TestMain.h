#pragma once

#include <QTest>

#include <functional>

namespace recre::test {

/// Adds something that a test program can run: `test_storage FaultTest [ARGUMENTS]` runs the entry named FaultTest.
/// A test that needs a second process registers an entry for it, and starts its own program with that name.
struct ProgramEntry {
    /// The function gets the command line without the entry's name, and returns the exit status.
    ProgramEntry(const char* name, std::function<int(const QStringList&)> run);
};

} // namespace recre::test

/// In place of QTEST_MAIN, as several test classes share a program.
#define RECRE_TEST(Class)                                                                                              \
    static const recre::test::ProgramEntry entryOf##Class(#Class, [](const QStringList& arguments) {                   \
        Class instance;                                                                                                \
        return QTest::qExec(&instance, arguments);                                                                     \
    });
